import { type Api, type ApiCatalogue, type Converted, compileFilter, type ListedOperation, memo } from "@toolweft/core";
import { type RequestExamples, requestExamples } from "@toolweft/runtime";
import { type InputTables, inputTables } from "./fields/input-tables.ts";
import { type OutputTables, outputTables } from "./fields/output-tables.ts";
import type { SkillOptions } from "./options.ts";

export type SkillOperation = ListedOperation & Converted;

/** What a skill is about, and what all its writers share. */
export interface Subject {
  catalogue: ApiCatalogue;
  options: SkillOptions;
  operations: SkillOperation[];
  examples: RequestExamples;
  inputsOf(api: Api): InputTables;
  outputsOf(api: Api): OutputTables;
}

export function subjectOf(catalogue: ApiCatalogue, options: SkillOptions): Subject {
  const matches = options.include === undefined ? () => true : compileFilter(options.include);
  const operations = catalogue.listed.flatMap((listed) => {
    const { entry, declared } = listed;
    const isIncluded = matches({ name: entry.name, source: entry.operation.source, operation: declared });
    const converted = isIncluded ? listed.convert() : undefined;
    return converted ? [{ ...listed, ...converted }] : [];
  });
  return {
    catalogue,
    options,
    operations,
    examples: requestExamples(catalogue, options.baseUrls),
    inputsOf: memo(({ schemas }: Api) => inputTables(schemas)),
    outputsOf: memo(({ schemas }: Api) => outputTables(schemas)),
  };
}
