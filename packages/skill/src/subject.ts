import type { Api, ApiCatalogue, Converted, ListedOperation } from "@toolweft/core";
import { memo } from "@toolweft/manifest";
import { type RequestExamples, requestExamples } from "@toolweft/runtime";
import { type ExampleValues, exampleValues } from "./examples/example-values.ts";
import type { Fitted } from "./examples/host-keys.ts";
import { type InputTables, inputTables } from "./fields/input-tables.ts";
import { type OutputTables, outputTables } from "./fields/output-tables.ts";
import { cappedInputs, requestInputs, toolInputs } from "./operations/shown-inputs.ts";
import type { SkillOptions } from "./options.ts";

export type SkillOperation = ListedOperation & Converted;

/** What a skill is about, and what all its writers share. */
export interface Subject {
  catalogue: ApiCatalogue;
  options: SkillOptions;
  operations: SkillOperation[];
  examples: RequestExamples;
  /** The tool where a host's profile may have shaped it. Otherwise none is built, since that costs much. */
  fittedTool(name: string): Fitted | undefined;
  inputsOf(api: Api): InputTables;
  outputsOf(api: Api): OutputTables;
  /** With the description's examples and defaults, and with placeholders alone. */
  valuesOf(api: Api): [ExampleValues, ExampleValues];
}

export function subjectOf(catalogue: ApiCatalogue, options: SkillOptions): Subject {
  const operations = catalogue.listed.flatMap((listed) => {
    const { operation, inputs: declared = [] } = listed.convert() ?? {};
    if (!operation) return [];
    const inputs = cappedInputs(declared, operation, listed.api);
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
    fittedTool: (name) => (catalogue.server.host ? catalogue.tool(name) : undefined),
    inputsOf,
    valuesOf: memo((api: Api): [ExampleValues, ExampleValues] => {
      const { schemas } = inputsOf(api);
      return [exampleValues({ schemas, trusting: true }), exampleValues({ schemas, trusting: false })];
    }),
    outputsOf: memo(({ schemas }: Api) => outputTables(schemas)),
  };
}
