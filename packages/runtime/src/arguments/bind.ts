import { type BoundCall, type BoundParam, mediaKind, type PlainObject, type Tool } from "@toolweft/manifest";
import { memoize } from "../memoize.ts";
import { checkArguments } from "./check.ts";
import { withGivenDigits } from "./digits.ts";
import { schemaAllowingFiles } from "./file-fields.ts";
import { textArguments, valueFor } from "./layout.ts";
import { restoreArguments } from "./restore.ts";

const textArgumentsOf = memoize(({ operation }: Tool) => textArguments(operation.params));

/** Checks a tool's arguments and gives each to its input of the request. */
export async function bindArguments(tool: Tool, given: PlainObject): Promise<BoundCall> {
  const { operation, inputSchema, accepts } = tool;
  const restored = restoreArguments(tool, given);
  const schema = schemaAllowingFiles(accepts?.schema ?? inputSchema, operation, restored);
  const checked = await checkArguments(schema, restored, textArgumentsOf(tool));
  const values: BoundParam[] = [];
  for (const param of operation.params) {
    const value = valueFor(param, checked, operation.params);
    if (value === undefined) continue;
    // Only JSON can be written from exact numbers.
    const isJson = param.argument !== undefined && param.mediaType && mediaKind(param.mediaType) === "json";
    values.push({ param, value: isJson ? withGivenDigits(value, valueFor(param, given, operation.params)) : value });
  }
  return { operation, values };
}
