import type { Problem } from "@toolweft/manifest";
import { type ApiOperation, routeOf } from "../api/model.ts";
import { LIMITS } from "../limits.ts";

export function bodyIgnored(operation: ApiOperation, isRequired = false): Problem {
  const message = isRequired
    ? `${routeOf(operation)} requires a body, which is never sent with this method, so the API may refuse every call.`
    : `${routeOf(operation)} declares a body, which is never sent with this method.`;
  const fix = "Use parameters, or the method POST or QUERY.";
  return { code: "body-ignored", severity: "warning", message, fix, pointer: operation.pointer };
}

export function schemaCut(operation: ApiOperation): Problem {
  const limit = `${LIMITS.schemasPerTool} schemas or ${LIMITS.nesting} levels`;
  const message = `The arguments of ${routeOf(operation)} go past the limit of ${limit}, so the farthest keep only their type.`;
  return { code: "schema-cut", severity: "warning", message, pointer: operation.pointer };
}
