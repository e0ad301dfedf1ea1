import type { JsonSchema } from "@toolweft/manifest";
import { asList, asObject } from "../../loose.ts";

export const wordSet = (words: string): ReadonlySet<string> => new Set(words.split(/\s+/));

export const NOTES = wordSet("description default deprecated examples $comment");
export const COMBINATORS = ["allOf", "anyOf", "oneOf"] as const;
export const OBJECT_KEYWORDS = wordSet(
  `properties required additionalProperties patternProperties unevaluatedProperties propertyNames minProperties
   maxProperties dependentRequired dependentSchemas`,
);

export function keywordsWhere(schema: JsonSchema, test: (keyword: string) => boolean): JsonSchema {
  return Object.fromEntries(Object.entries(schema).filter(([keyword]) => test(keyword)));
}

export const typesOf = (schema: JsonSchema): string[] => asList(schema.type) as string[];
export const requiredOf = (schema: JsonSchema): string[] => asList(schema.required) as string[];
export const fieldsOf = (schema: JsonSchema): [string, JsonSchema][] =>
  Object.entries(asObject(schema.properties)).map(([name, field]) => [
    name,
    field === false ? { not: {} } : asObject(field),
  ]);

/** An object's schema with these fields in place of its own. */
export function withFields(schema: JsonSchema, fields: [string, JsonSchema][], required: string[]): JsonSchema {
  const changed: JsonSchema = { ...schema, properties: Object.fromEntries(fields), required };
  if (required.length === 0) delete changed.required;
  return changed;
}

/** Whether the schema says that it takes undeclared fields. Most that say nothing do not mean to. */
export function isOpen({ additionalProperties, patternProperties }: JsonSchema): boolean {
  return Boolean(additionalProperties || patternProperties);
}

/** Without repeats, by their JSON. */
export function distinct<T>(values: T[]): T[] {
  return values.length < 2 ? values : [...new Map(values.map((value) => [JSON.stringify(value), value])).values()];
}
