import { messageOf, meter, ToolweftError } from "@toolweft/manifest";
import type { FilterFunction, JSONPathEnvironment, JSONValue } from "json-p3";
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
  if (/(match|search)\s*\(/.test(text)) await matchInLinearTime(environment);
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

/** The library's own backtrack, and find nothing for a pattern that they cannot read. These throw. */
async function matchInLinearTime({ functionRegister }: JSONPathEnvironment): Promise<void> {
  const { RE2JS } = await import("re2js");
  let last: InstanceType<typeof RE2JS> | undefined;
  for (const [name, method] of [
    ["match", "testExact"],
    ["search", "test"],
  ] as const) {
    (functionRegister.get(name) as FilterFunction).call = (text, pattern) => {
      if (typeof text !== "string" || typeof pattern !== "string") return false;
      if (last?.pattern() !== pattern) last = RE2JS.compile(pattern);
      return last[method](text);
    };
  }
}
