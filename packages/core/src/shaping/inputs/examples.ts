import { isObject, own, stringifyJson, withPortableNumbers } from "@toolweft/manifest";
import type { Api, ApiOperation } from "../../api/model.ts";
import { unlessBroken } from "../../problems.ts";
import { propertiesOf } from "../../schemas/subschemas.ts";
import { distinct } from "../schemas/keywords.ts";
import { type Draft, type DraftInput, editInputs } from "./draft.ts";

const MOST_EXAMPLES = 2;
const LONGEST_EXAMPLE = 300;

/** Gives each parameter and each top-level field of the body the examples that the description has for it. */
export function withExamples(draft: Draft, operation: ApiOperation, { schemas }: Api): Draft {
  const contents = operation.body()?.contents ?? [];
  const sentAs = draft.params.find((param) => param.in === "body")?.mediaType;
  const content = contents.find(({ mediaType }) => mediaType === sentAs) ?? contents[0];

  function examplesOf({ in: place, name }: DraftInput): unknown[] {
    if (place !== "body") {
      const parameter = operation.parameters().find((other) => other.in === place && other.name === name);
      return parameter ? [...parameter.examples(), ...schemas.examples(parameter.schema)] : [];
    }
    if (!content) return [];
    const field = own(propertiesOf(schemas.read(content.schema).shape.keywords), name);
    const bodies = [...content.examples(), ...schemas.examples(content.schema)].filter(isObject);
    return [...(field === undefined ? [] : schemas.examples(field)), ...bodies.map((body) => own(body, name))];
  }

  return editInputs(draft, (input) => {
    const isShort = (example: unknown): boolean =>
      example !== undefined && stringifyJson(example).length <= LONGEST_EXAMPLE;
    const examples = unlessBroken(() => distinct(examplesOf(input).filter(isShort).map(withPortableNumbers))) ?? [];
    return examples.length > 0
      ? { schema: { ...input.schema, examples: examples.slice(0, MOST_EXAMPLES) } }
      : undefined;
  });
}
