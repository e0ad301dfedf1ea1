import { type FlatSchema, memo, type SchemaReader, type Shape, unlessBroken, viewer } from "@toolweft/core";
import type { JsonSchema } from "@toolweft/manifest";

/** No more branches of one union are read. */
const MOST_BRANCHES = 200;

export interface Field {
  name: string;
  /** One for each branch of a union that has the field. */
  schemas: FlatSchema[];
  required: boolean;
}

/** The top level of a schema, with the branches of its unions taken together. */
export interface Summary {
  /** The schema's own keywords, then those of each branch. A subschema in them is a `FlatSchema`. */
  variants: JsonSchema[];
  /** The variants that are no union themselves. */
  leaves: JsonSchema[];
  fields: Field[];
  /** What a list's items may be. */
  items: FlatSchema[];
}

export type Summarise = (schemas: FlatSchema[]) => Summary;

export const branchesOf = (keywords: JsonSchema): FlatSchema[] =>
  (keywords.oneOf ?? keywords.anyOf ?? []) as FlatSchema[];

export const requiredIn = (keywords: JsonSchema): string[] => (keywords.required ?? []) as string[];

export const propertiesIn = (keywords: JsonSchema): [string, FlatSchema][] =>
  Object.entries((keywords.properties ?? {}) as Record<string, FlatSchema>);

export const typesIn = ({ type = [] }: JsonSchema): string[] =>
  typeof type === "string" ? [type] : (type as string[]);

export const valuesIn = (keywords: JsonSchema): unknown[] =>
  "const" in keywords ? [keywords.const] : ((keywords.enum ?? []) as unknown[]);

/** Reads the schemas of one description as its requests or its responses have them. A broken one takes anything. */
export function schemaSummaries(reader: SchemaReader, direction: "request" | "response"): Summarise {
  const read: SchemaReader["read"] = (source) => unlessBroken(() => reader.read(source)) ?? reader.read(true);
  const viewOf = viewer({ ...reader, read }, direction);
  const keywordsOf = (shape: Shape): JsonSchema => unlessBroken(() => viewOf(shape).keywords) ?? {};

  function summarise(roots: Shape[]): Summary {
    const shapes = new Set(roots);
    const variants: JsonSchema[] = [];
    for (const shape of shapes) {
      const keywords = keywordsOf(shape);
      variants.push(keywords);
      for (const branch of branchesOf(keywords)) if (shapes.size < MOST_BRANCHES) shapes.add(branch.shape);
    }
    const leaves = variants.filter((keywords) => branchesOf(keywords).length === 0);
    const items = variants.flatMap(({ items }) => (items ? [items as FlatSchema] : []));
    return { variants, leaves, items, fields: fieldsOf(variants, leaves) };
  }

  const ofOne = memo((shape: Shape) => summarise([shape]));
  const ofSeveral = memo((schemas: FlatSchema[]) => summarise(schemas.map(({ shape }) => shape)));
  return (schemas) => (schemas.length === 1 ? ofOne((schemas[0] as FlatSchema).shape) : ofSeveral(schemas));
}

function fieldsOf(variants: JsonSchema[], leaves: JsonSchema[]): Field[] {
  if (!variants.some(({ properties }) => properties)) return [];
  const [own = {}] = variants;
  const objects = leaves.filter(({ properties, required }) => properties || required);
  const always = new Set(branchesOf(own).length > 0 ? requiredIn(own) : []);
  for (const name of requiredIn(objects[0] ?? {})) {
    if (objects.every((keywords) => requiredIn(keywords).includes(name))) always.add(name);
  }

  const fields = new Map<string, Field>();
  for (const [name, schema] of variants.flatMap(propertiesIn)) {
    const field = fields.get(name);
    if (field) field.schemas.push(schema);
    else fields.set(name, { name, schemas: [schema], required: always.has(name) });
  }
  return [...fields.values()];
}
