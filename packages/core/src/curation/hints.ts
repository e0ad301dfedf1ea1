import type { ToolAnnotations } from "@toolweft/manifest";
import type { ApiOperation } from "../api/model.ts";
import { compact } from "../loose.ts";
import { annotationsOf } from "../tools/hints.ts";
import { compileFilter, type ToolContext } from "./filters.ts";
import type { Hints } from "./options.ts";

/** The hints of an operation's method, with what the owner says of it. Later layers win. */
export function hintsFor(operation: ApiOperation, { name, source }: ToolContext, layers: Hints[]): ToolAnnotations {
  const usual = annotationsOf(operation);
  if (layers.length === 0) return usual;

  const verdictOf = (given: Hints[keyof Hints]): boolean | undefined => {
    if (given === undefined || typeof given === "boolean") return given;
    if (typeof given === "function") return given(operation, { name, source });
    return compileFilter(given)({ operation, name, source }) || undefined;
  };
  const said = (hint: keyof Hints): boolean | undefined =>
    layers.map((layer) => verdictOf(layer[hint])).findLast((verdict) => typeof verdict === "boolean");

  const destructive = said("destructive");
  const readOnlyHint = said("readOnly") ?? (usual.readOnlyHint && !destructive);
  const ofWrite = usual.readOnlyHint ? { idempotentHint: false, destructiveHint: undefined } : usual;
  return compact({
    readOnlyHint,
    idempotentHint: said("idempotent") ?? (readOnlyHint || ofWrite.idempotentHint),
    destructiveHint: readOnlyHint ? false : (destructive ?? ofWrite.destructiveHint),
    openWorldHint: said("openWorld"),
  });
}
