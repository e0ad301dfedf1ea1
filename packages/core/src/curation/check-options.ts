import { didYouMean, isObject, ToolweftError, toPointer } from "@toolweft/manifest";
import type { CatalogueOptions } from "../catalogue/options.ts";
import { misfitOfOptions } from "../config/check-shape.ts";
import { isSecretName, variableIn } from "../shaping/inputs/presets.ts";
import type { Curation, ToolSettings } from "./options.ts";

/** Throws for an option that cannot mean what its author wanted. */
export function checkOptions(options: CatalogueOptions, sources: string[]): void {
  const apis = Object.entries(options.apis ?? {});
  const misfit =
    misfitOfOptions(options) ?? apis.map(([name, api]) => misfitOfOptions(api, ["apis", name])).find(Boolean);
  if (misfit) throw new ToolweftError("invalid-option", misfit.message, { fix: misfit.fix });

  for (const [name] of apis) {
    if (sources.includes(name)) continue;
    const fix = didYouMean(name, sources) ?? `The sources are: ${sources.join(", ")}.`;
    throw new ToolweftError("invalid-option", `apis names "${name}", which is no source.`, { fix });
  }
  checkPresets(options, [], sources.length > 1);
  for (const [name, api] of apis) checkPresets(api, ["apis", name]);
}

/** No secret may land in a manifest, or go to an API that it does not belong to. */
export function checkPresets(scope: Curation, at: string[], isShared = false): void {
  const check = (layer: ToolSettings, place: string[]): void => {
    for (const option of ["fixed", "defaults", "headers"] as const) {
      for (const [name, value] of Object.entries(layer[option] ?? {})) {
        const refuse = (message: string, fix: string): never => {
          throw new ToolweftError("invalid-option", message, { fix, pointer: toPointer(...place, option, name) });
        };
        const variable = variableIn(value);
        if (variable !== undefined && !/^[A-Za-z_]\w*$/.test(variable)) {
          refuse(`The env of ${option}.${name} is no variable's name.`, "Give the name, and not the value.");
        }
        if (!isSecretName(name) || (typeof value !== "string" && !isObject(value))) continue;
        if (variable === undefined) {
          refuse(
            `${option}.${name} looks like a credential, which is never stored.`,
            "Name its variable: { env: NAME }, or $NAME in a flag.",
          );
        }
        if (isShared) refuse(`${option}.${name} is a credential, and belongs to one API.`, "Move it under apis.");
      }
    }
  };
  check(scope, at);
  for (const [index, rule] of (scope.operations ?? []).entries()) check(rule, [...at, "operations", String(index)]);
}

/** The environment variables that these options name. */
export function variablesNamed(scopes: Curation[]): string[] {
  const layers = scopes.flatMap((scope): ToolSettings[] => [scope, ...(scope.operations ?? [])]);
  const values = layers.flatMap(({ fixed, defaults, headers }) =>
    [fixed, defaults, headers].flatMap((given) => Object.values(given ?? {})),
  );
  return [...new Set(values.flatMap((value) => variableIn(value) ?? []))];
}
