import { mapScalars, metered, structureIn } from "@toolweft/manifest";
import { valueAt, withValueAt } from "../values/paths.ts";
import { noMatch, type SelectingLanguage, STRING_LITERAL } from "./language.ts";

/** The paths of a query's matches. */
type Locate = (query: string, json: unknown) => string[][];

export const asJson = (context: unknown): unknown => (typeof context === "string" && structureIn(context)) || context;

/** What the dialects of JSONPath share. Values are read from the data itself, so they pass unchanged. */
export function jsonLanguage(check: (query: string) => void, locate: Locate): SelectingLanguage {
  function paths(query: string, json: unknown): string[][] {
    const [roundedQuery, rounded] = withoutBigints(query, json);
    return locate(roundedQuery, metered(rounded));
  }
  return {
    check: (query) => check(withoutBigints(query, null)[0]),
    test: (query, context) => paths(query, asJson(context)).length > 0,
    select(query, context) {
      const json = asJson(context);
      return paths(query, json).map((path) => valueAt(json, path));
    },
    replace(query, payload, value) {
      const json = asJson(payload);
      const found = paths(query, json);
      if (found.length === 0) throw noMatch();
      // Deepest first, since a match may lie inside another.
      return found.toSorted((a, b) => b.length - a.length).reduce((all, path) => withValueAt(all, path, value), json);
    },
  };
}

const STRING_OR_LONG_INTEGER = new RegExp(`${STRING_LITERAL.source}|(?<![\\w.])(-?\\d{16,})(?![\\w.])`, "g");

/** The libraries know only doubles. Each large integer gets one of its own, in order, so that close ids stay apart. */
function withoutBigints(query: string, json: unknown): [string, unknown] {
  const large = new Set<bigint>();
  collectBigints(json, large);
  for (const [, digits] of query.matchAll(STRING_OR_LONG_INTEGER)) {
    if (digits && !Number.isSafeInteger(Number(digits))) large.add(BigInt(digits));
  }
  if (large.size === 0) return [query, json];

  const doubles = new Map<unknown, number>();
  let previous = -Number.MAX_VALUE;
  for (const integer of [...large].sort((a, b) => (a < b ? -1 : 1))) {
    previous = Math.max(Number(integer), previous + Math.abs(previous) * Number.EPSILON);
    doubles.set(integer, previous);
  }
  return [
    query.replace(
      STRING_OR_LONG_INTEGER,
      (text, digits) => (digits && doubles.get(BigInt(digits))?.toExponential()) || text,
    ),
    mapScalars(json, (scalar) => doubles.get(scalar) ?? scalar),
  ];
}

function collectBigints(value: unknown, found: Set<bigint>): void {
  if (typeof value === "bigint") found.add(value);
  else if (typeof value === "object" && value) for (const item of Object.values(value)) collectBigints(item, found);
}
