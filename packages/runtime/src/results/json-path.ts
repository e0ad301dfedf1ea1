import { messageOf, ToolweftError } from "@toolweft/manifest";
import type { JSONValue } from "json-p3";
import { MAX_ARGUMENT_DEPTH } from "../limits.ts";

export interface Selected {
  value: unknown;
  /** The keys that lead to it. */
  location: (string | number)[];
}

export type Query = (json: unknown) => Selected[];

export async function compileQuery(text: string, option: string): Promise<Query> {
  const { JSONPathEnvironment } = await import("json-p3");
  try {
    const query = new JSONPathEnvironment({ maxRecursionDepth: MAX_ARGUMENT_DEPTH }).compile(text);
    return (json) => query.query(json as JSONValue).nodes;
  } catch (error) {
    throw new ToolweftError(
      "invalid-jsonpath",
      `Nothing was sent: ${text} in ${option} is not valid JSONPath: ${messageOf(error)}.`,
    );
  }
}
