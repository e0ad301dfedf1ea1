import { messageOf, ToolweftError } from "@toolweft/manifest";
import type { JSONValue } from "json-p3";
import { MAX_ARGUMENT_DEPTH } from "../limits.ts";

export interface Selected {
  value: unknown;
  /** The keys that lead to it. */
  location: (string | number)[];
}

export interface Query {
  (json: unknown): Selected[];
  /** The fields of its last step that goes by names alone. */
  fields: string[];
}

export async function compileQuery(text: string, option: string): Promise<Query> {
  const { JSONPathEnvironment } = await import("json-p3");
  try {
    const query = new JSONPathEnvironment({ maxRecursionDepth: MAX_ARGUMENT_DEPTH }).compile(text);
    const fields = query.segments
      .map(({ selectors }) => selectors.map((selector) => ("name" in selector ? selector.name : undefined)))
      .findLast((names) => names.every((name) => typeof name === "string"));
    return Object.assign((json: unknown) => query.query(json as JSONValue).nodes, { fields: fields ?? [] });
  } catch (error) {
    throw new ToolweftError(
      "invalid-jsonpath",
      `Nothing was sent: ${text} in ${option} is not valid JSONPath: ${messageOf(error)}.`,
    );
  }
}
