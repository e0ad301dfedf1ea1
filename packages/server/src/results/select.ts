import {
  matchInLinearTime,
  memo,
  messageOf,
  metered,
  stringifyJson,
  ToolweftError,
  withPortableNumbers,
} from "@toolweft/manifest";
import { JSONPathEnvironment, type JSONPathQuery, type JSONValue, jsonpath } from "json-p3";
import { RE2JS } from "re2js";
import { SERVER_LIMITS } from "../limits.ts";
import type { Key } from "./fit.ts";

export interface Selection {
  /** The one value of a path without wildcards, else the list of matches. Undefined when nothing matches. */
  value: unknown;
  /** Where a part of `value` is in the whole document. */
  locate(path: Key[]): Key[];
}

const environment = new JSONPathEnvironment({ maxRecursionDepth: 500 });
matchInLinearTime(environment, memo(RE2JS.compile, 100));

const LONG_LITERAL = /(['"]).*?\1|(?<![\w.])-?\d{16,}(?![\w.])/g;

/** Compiles a JSONPath, so that a mistake is found before a request is sent. Values are taken from `shown`. */
export function compileSelect(select: string): (document: unknown, shown?: unknown) => Selection {
  const refuse = (error: unknown): never => {
    const fix = "It is JSONPath, such as $.items[*].id, $.items[0:5] or $[*]['id','name'].";
    throw new ToolweftError("invalid-select", `"select" cannot be used: ${messageOf(error)}.`, { fix });
  };
  const text = select
    .trim()
    .replace(/^(?=[.[])/, "$")
    .replace(/^(?!\$)/, "$.");
  try {
    // JSONPath's numbers are doubles, so where it names a long integer, both sides are compared as digits.
    const exact = text.replace(LONG_LITERAL, (literal, quote) =>
      quote || Number.isSafeInteger(Number(literal)) ? literal : `'${literal}'`,
    );
    const query = environment.compile(exact);
    return (document, shown = document) => {
      try {
        return run(query, exact === text ? document : withPortableNumbers(document), shown);
      } catch (error) {
        return refuse(error);
      }
    };
  } catch (error) {
    return refuse(error);
  }
}

interface Match {
  value: unknown;
  location: Key[];
}

function run(query: JSONPathQuery, searched: unknown, document: unknown): Selection {
  const nodes: Match[] = [];
  let characters = 0;
  for (const { location } of query.lazyQuery(metered(searched) as JSONValue)) {
    const node = {
      location,
      value: location.reduce<unknown>((holder, key) => (holder as Record<Key, unknown>)[key], document),
    };
    characters += stringifyJson(node.value).length;
    if (nodes.push(node) > SERVER_LIMITS.selectMatches || characters > SERVER_LIMITS.selectCharacters) {
      throw new Error(`it matches more than the limit of ${SERVER_LIMITS.selectMatches} values or 64 MiB`);
    }
  }
  const matches = picksFields(query) ? byParent(nodes) : nodes;
  const [first] = matches;
  if (!first || query.singularQuery())
    return { value: first?.value, locate: (path) => [...(first?.location ?? []), ...path] };
  return {
    value: matches.map(({ value }) => value),
    locate: ([index, ...rest]) => [...(matches[index as number]?.location ?? []), ...rest],
  };
}

function picksFields({ segments }: JSONPathQuery): boolean {
  const selectors = segments.at(-1)?.selectors ?? [];
  return selectors.length > 1 && selectors.every((selector) => selector instanceof jsonpath.selectors.NameSelector);
}

/** `$[*]['id','name']` gives an object for each item, where a flat list would not say which is whose. */
function byParent(fields: Match[]): Match[] {
  const parents = Map.groupBy(fields, ({ location }) => JSON.stringify(location.slice(0, -1)));
  return [...parents.values()].map((siblings) => ({
    location: (siblings[0] as Match).location.slice(0, -1),
    value: Object.fromEntries(siblings.map(({ location, value }) => [location.at(-1), value])),
  }));
}
