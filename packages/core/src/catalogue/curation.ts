import type { Problem } from "@toolweft/manifest";
import { type ApiOperation, routeOf } from "../api/model.ts";
import { leftOutAs } from "../problems.ts";
import type { CatalogueOptions } from "./options.ts";

/** Why an operation is not listed, if it is not. A workflow's steps still reach it. */
export function reasonToHide(operation: ApiOperation, options: CatalogueOptions): Problem | undefined {
  const because = (code: string, reason: string): Problem =>
    leftOutAs(code, reason, routeOf(operation), operation.pointer);
  if (operation.hiddenBy && !options.includeInternal) return because("internal", `it is marked ${operation.hiddenBy}`);
  if (operation.deprecated && !options.includeDeprecated) return because("deprecated", "it is deprecated");
  return options.workflowsOnly ? because("workflows-only", "only workflows are listed") : undefined;
}
