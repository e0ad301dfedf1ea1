import type { Api, FlatSchema, Input, ListedOperation, SourceSchema } from "@toolweft/core";
import type { Catalogue, JsonSchema, Operation, Param, Preset } from "@toolweft/manifest";
import { propertiesIn, requiredIn, valuesIn } from "../fields/keywords.ts";

const isSame = (a: Pick<Param, "in" | "name">, b: Param): boolean =>
  a.in === b.in && (a.in === "header" ? a.name.toLowerCase() === b.name.toLowerCase() : a.name === b.name);

/** Page sizes within the owner's cap. */
export function cappedInputs(inputs: Input[], { caps }: Operation, { schemas }: Api): Input[] {
  if (!caps) return inputs;
  return inputs.map(({ param, schema }) => {
    if (!schema) return { param };
    const cap = caps.find((found) => isSame(found, param));
    if (param.in !== "body") return { param, schema: cap ? schemas.read(atMost(cap.maximum, schema)) : schema };
    const fields = propertiesIn<SourceSchema>(schema.shape.keywords).flatMap(([field, source]) =>
      caps
        .filter((found) => found.in === "body" && found.name === field)
        .map(({ maximum }) => [field, atMost(maximum, schemas.read(source))] as const),
    );
    return { param, schema: withFields(schema, fields) };
  });
}

function atMost(maximum: number, { shape: { keywords }, notes }: FlatSchema): JsonSchema {
  const isWithin = (value: unknown): boolean => Number(value) >= 1 && Number(value) <= maximum;
  const choices = valuesIn(keywords).filter(isWithin);
  const limits = choices.length > 0 ? { type: keywords.type, enum: choices } : { type: "integer", minimum: 1, maximum };
  return { ...notes, ...limits, default: isWithin(notes.default) ? notes.default : undefined };
}

/** Whoever sends the request has to send the owner's fixed values too. */
export function requestInputs(inputs: Input[], { presets }: Operation): Input[] {
  if (!presets) return inputs;
  const shown = ({ value, variable }: Preset): unknown => value ?? `$${variable}`;
  const inBody = presets
    .filter((preset) => preset.in === "body" && preset.fixed)
    .map((preset) => [preset.name, { const: shown(preset) }] as const);
  const undeclared = presets
    .filter((preset) => preset.in !== "body" && !inputs.some(({ param }) => isSame(preset, param)))
    .map(({ in: place, name }): Input => ({ param: { in: place, name } }));
  return [...inputs, ...undeclared].map(({ param, schema }) => {
    if (schema) return { param, schema: param.in === "body" ? withFields(schema, inBody, true) : schema };
    const preset = presets.find((found) => isSame(found, param));
    return { param: preset ? { ...param, required: true, value: shown(preset) } : param };
  });
}

function withFields(body: FlatSchema, fields: (readonly [string, JsonSchema])[], areRequired = false): FlatSchema {
  if (fields.length === 0) return body;
  const { keywords } = body.shape;
  const properties = Object.fromEntries([...propertiesIn(keywords), ...fields]);
  const required = [...new Set([...requiredIn(keywords), ...(areRequired ? fields.map(([name]) => name) : [])])];
  return { ...body, shape: { ...body.shape, keywords: { ...keywords, properties, required } } };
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
