import { compact, type ToolAnnotations } from "@toolweft/manifest";
import { compileFilter, type Subject } from "./filters.ts";
import type { Hints } from "./options.ts";

/** The usual hints of a method or of a workflow's steps, with what the owner says. Later layers win. */
export function hintsFor(usual: ToolAnnotations, subject: Subject, layers: Hints[]): ToolAnnotations {
  const { operation, name, source } = subject;
  if (layers.length === 0) return usual;

  const verdictOf = (given: Hints[keyof Hints]): boolean | undefined => {
    if (given === undefined || typeof given === "boolean") return given;
    if (typeof given === "function") return operation && given(operation, { name, source });
    return compileFilter(given)(subject) || undefined;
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
    openWorldHint: said("openWorld") ?? usual.openWorldHint,
  });
}
