import {
  type BoundCall,
  type BoundParam,
  mediaKind,
  own,
  type Param,
  type PlainObject,
  type Tool,
} from "@toolweft/manifest";
import { memoize } from "../memoize.ts";
import { checkArguments } from "./check.ts";
import { schemaAllowingFiles } from "./file-fields.ts";

const isSentAsText = ({ mediaType }: Param): boolean => !mediaType || mediaKind(mediaType) !== "json";

const textArguments = memoize(
  ({ operation }: Tool) => new Set(operation.params.filter(isSentAsText).flatMap(({ argument }) => argument ?? [])),
);

/** Checks a tool's arguments and gives each to its input of the request. */
export async function bindArguments(tool: Tool, given: PlainObject): Promise<BoundCall> {
  const checked = await checkArguments(schemaAllowingFiles(tool, given), given, textArguments(tool));
  const values: BoundParam[] = [];
  for (const param of tool.operation.params) {
    const value = param.argument === undefined ? undefined : own(checked, param.argument);
    if (value !== undefined) values.push({ param, value });
  }
  return { operation: tool.operation, values };
}
