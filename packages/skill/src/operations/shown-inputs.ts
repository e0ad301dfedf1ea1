import type { FlatSchema, Input, ListedOperation } from "@toolweft/core";
import type { Catalogue, Operation, Param, Preset } from "@toolweft/manifest";
import { propertiesIn, requiredIn } from "../fields/keywords.ts";

const isSame = (a: Param | Preset, b: Param): boolean => a.in === b.in && a.name === b.name;

/** Whoever sends the request has to send the owner's fixed values too. */
export function requestInputs(inputs: Input[], { presets }: Operation): Input[] {
  if (!presets) return inputs;
  return inputs.map((input) => {
    const preset = input.schema ? undefined : presets.find((found) => isSame(found, input.param));
    if (!preset) return input;
    return { param: { ...input.param, required: true, value: preset.value ?? `$${preset.variable}` } };
  });
}

/** The inputs as the tool takes them: in its layout, and without what the server supplies. */
export function toolInputs(
  inputs: Input[],
  { presets = [] }: Operation,
  listed: ListedOperation,
  catalogue: Catalogue,
): Input[] {
  // Building a tool costs far more than describing it, and the default layout needs none.
  const laidOut = listed.layout === "body" ? undefined : catalogue.tool(listed.entry.name)?.operation.params;
  const inBody = presets.filter((preset) => preset.in === "body");
  return inputs.map(({ param, schema }) => ({
    param: laidOut?.find((found) => isSame(found, param)) ?? param,
    schema: schema && param.in === "body" && inBody.length > 0 ? withoutSupplied(schema, inBody) : schema,
  }));
}

function withoutSupplied(body: FlatSchema, presets: Preset[]): FlatSchema {
  const { keywords } = body.shape;
  const presetOf = (field: string): Preset | undefined => presets.find(({ name }) => name === field);
  const properties = Object.fromEntries(propertiesIn(keywords).filter(([field]) => !presetOf(field)?.fixed));
  const required = requiredIn(keywords).filter((field) => !presetOf(field));
  return { ...body, shape: { ...body.shape, keywords: { ...keywords, properties, required } } };
}
