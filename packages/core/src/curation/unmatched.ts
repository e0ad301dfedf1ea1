import { didYouMean, isObject, ToolweftError } from "@toolweft/manifest";
import type { CatalogueOptions } from "../catalogue/options.ts";
import { unlessBroken } from "../problems.ts";
import { draftOf, inputsOf } from "../shaping/inputs/draft.ts";
import { namesInput } from "../shaping/inputs/presets.ts";
import type { Curated } from "./curate.ts";
import { clausesOf, compileFilter, type Field, type Filter, globTest, type Subject, valuesOf } from "./filters.ts";
import type { Curation, OperationRule, ToolSettings } from "./options.ts";
import { WORKFLOW_SETTINGS } from "./workflows.ts";

const MOST_CHOICES = 20;

/** A slip in a filter or an argument's name must not pass in silence, since it may leave open what was to be shut. */
export function refuseUnmatched(scope: Curation, operations: Curated[], workflows: Subject[]): void {
  const { include, exclude, pin, toolName, operations: rules = [] } = scope;
  const hints = [scope, ...rules].flatMap((layer) => Object.values(layer.hints ?? {}));
  const filters = {
    include,
    exclude,
    pin,
    toolName: isObject(toolName) ? Object.keys(toolName) : [],
    match: rules.flatMap(({ match }) => match),
    hints: hints.flat().filter((hint): hint is Filter => typeof hint === "string" || isObject(hint)),
  };
  for (const [option, given = []] of Object.entries(filters)) {
    for (const filter of [given].flat()) demandMatch(option, filter, [...operations, ...workflows]);
  }
  for (const rule of rules) demandOperations(rule, operations);
  for (const layer of [scope, ...rules]) demandArguments(layer, operations);
}

/** A filter that picks only workflows cannot carry a setting that is about one request. */
function demandOperations({ match, ...settings }: OperationRule, operations: Curated[]): void {
  const [option] =
    Object.entries(settings).find(([key, set]) => set !== undefined && !WORKFLOW_SETTINGS.includes(key)) ?? [];
  const filter = option && [match].flat().find((each) => !operations.some(compileFilter(each)));
  if (!filter) return;
  throw new ToolweftError("invalid-option", `The rule for ${JSON.stringify(filter)} gives ${option} to a workflow.`, {
    fix: `Match the operations of its steps. A workflow takes ${WORKFLOW_SETTINGS.join(", ")}.`,
  });
}

/** Each filter of `narrow` must pick something that `include` has left. */
export function refuseUnmatchedWithin({ narrow }: CatalogueOptions, operations: Curated[], workflows: Subject[]): void {
  if (!narrow) return;
  const included = operations.filter(({ selection }) => !selection.isOutsideInclude);
  for (const option of ["include", "pin"] as const) {
    for (const filter of [narrow[option] ?? []].flat()) {
      demandMatch(option, filter, [...included, ...workflows], "operation of those that the settings include");
    }
  }
}

function demandMatch(option: string, filter: Filter, subjects: Subject[], noun = "operation"): void {
  const refuse = (fix?: string): never => {
    const shown = typeof filter === "function" ? "function" : `filter ${JSON.stringify(filter)}`;
    throw new ToolweftError("unmatched-filter", `The ${option} ${shown} matches no ${noun}.`, { fix });
  };
  for (const [field, globs] of typeof filter === "function" ? [] : clausesOf(filter)) {
    const unmatched = globs.find((glob) => !subjects.some(globTest(field, glob)));
    if (unmatched !== undefined) refuse(nearMatches(field, unmatched, subjects));
  }
  if (!subjects.some(compileFilter(filter))) {
    refuse(typeof filter === "function" ? undefined : "Each part matches some, but all must match the same one.");
  }
}

function nearMatches(field: Field, glob: string, subjects: Subject[]): string {
  const values = new Set(subjects.flatMap((subject) => valuesOf(field, subject)));
  // A glob that ends open is compared with the starts of paths.
  const depth = field === "path" && glob.endsWith("/**") ? glob.split("/").length - 1 : 0;
  const starts = depth > 0 ? [...values].map((path) => `${path.split("/", depth).join("/")}/**`) : values;
  return choicesFor(glob, new Set(starts), `No ${field} is "${glob}".`);
}

function choicesFor(given: string, choices: Set<string>, opening = ""): string {
  const shown = [...choices].slice(0, MOST_CHOICES).join(", ") + (choices.size > MOST_CHOICES ? " and more" : "");
  return `${opening} ${didYouMean(given, choices) ?? `There are: ${shown || "none"}.`}`.trim();
}

function demandArguments(layer: ToolSettings, operations: Curated[]): void {
  for (const option of ["fixed", "defaults"] as const) {
    for (const key of Object.keys(layer[option] ?? {})) {
      const reached = operations.filter(({ settings }) => settings.layers.includes(layer));
      const seen = new Set<string>();
      const takesIt = ({ converter, operation }: Curated): boolean =>
        (unlessBroken(() => inputsOf(draftOf(converter, operation))) ?? []).some((input) => {
          seen.add(input.name);
          return namesInput(key, input);
        });
      // Most often one operation is converted, and all of them only before an error.
      const likely = reached.find(({ operation }) =>
        unlessBroken(() => operation.hasParameter((name) => key.endsWith(name))),
      );
      if ((likely && takesIt(likely)) || reached.some(takesIt)) continue;
      throw new ToolweftError("unknown-argument", `${option} names "${key}", which no operation takes.`, {
        fix: choicesFor(key, seen),
      });
    }
  }
}
