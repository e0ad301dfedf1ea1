import { type Api, type ApiCatalogue, type Converted, type ListedOperation, memo } from "@toolweft/core";
import { type RequestExamples, requestExamples } from "@toolweft/runtime";
import { type ExampleValues, exampleValues } from "./examples/example-values.ts";
import { type InputTables, inputTables } from "./fields/input-tables.ts";
import { type OutputTables, outputTables } from "./fields/output-tables.ts";
import { requestInputs, toolInputs } from "./operations/shown-inputs.ts";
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
  /** With the description's examples and defaults, and with placeholders alone. */
  valuesOf(api: Api): [ExampleValues, ExampleValues];
}

export function subjectOf(catalogue: ApiCatalogue, options: SkillOptions): Subject {
  const operations = catalogue.listed.flatMap((listed) => {
    const { operation, inputs = [] } = listed.convert() ?? {};
    if (!operation) return [];
    const shown =
      options.via === "mcp" ? toolInputs(inputs, operation, listed, catalogue) : requestInputs(inputs, operation);
    return [{ ...listed, operation, inputs: shown }];
  });
  const inputsOf = memo(({ schemas }: Api) => inputTables(schemas));
  return {
    catalogue,
    options,
    operations,
    examples: requestExamples(catalogue, options.baseUrls),
    inputsOf,
    valuesOf: memo((api: Api): [ExampleValues, ExampleValues] => {
      const { schemas } = inputsOf(api);
      return [exampleValues({ schemas, trusting: true }), exampleValues({ schemas, trusting: false })];
    }),
    outputsOf: memo(({ schemas }: Api) => outputTables(schemas)),
  };
}
