import { matchInLinearTime, memo, messageOf, meter, ToolweftError } from "@toolweft/manifest";
import type { JSONValue } from "json-p3";
import { MAX_ARGUMENT_DEPTH } from "../limits.ts";

export interface Selected {
  value: unknown;
  /** The keys that lead to it. */
  location: (string | number)[];
}

export interface Query {
  /** Gives the search for one response, whose documents share the limit on its work. Past that it throws. */
  begin(): (json: unknown) => Iterable<Selected>;
  /** The fields of its last step that goes by names alone. */
  fields: string[];
}

export async function compileQuery(text: string, option: string): Promise<Query> {
  const { JSONPathEnvironment, jsonpath } = await import("json-p3");
  const environment = new JSONPathEnvironment({ maxRecursionDepth: MAX_ARGUMENT_DEPTH });
  if (/(match|search)\s*\(/.test(text)) {
    const { RE2JS } = await import("re2js");
    matchInLinearTime(environment, memo(RE2JS.compile, 100));
  }
  try {
    const query = environment.compile(text);
    const fields = query.segments
      .map(({ selectors }) => selectors.map((selector) => ("name" in selector ? selector.name : undefined)))
      .findLast((names) => names.every((name) => typeof name === "string"));
    // The usual query meets each value once at most, and is spared the meter's cost.
    const canMultiply =
      text.split("..").length > 2 ||
      query.segments.some(
        ({ selectors: [first, second] }) => second || first instanceof jsonpath.selectors.FilterSelector,
      );
    return {
      fields: fields ?? [],
      begin() {
        const viewOf = canMultiply ? meter() : (json: unknown) => json;
        // The eager kind overflows the stack on a long list.
        return (json) => query.lazyQuery(viewOf(json) as JSONValue);
      },
    };
  } catch (error) {
    throw new ToolweftError(
      "invalid-jsonpath",
      `Nothing was sent: ${text} in ${option} is not valid JSONPath: ${messageOf(error)}.`,
    );
  }
}
