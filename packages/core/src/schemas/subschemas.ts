import { type JsonSchema, mapValues, type PlainObject } from "@toolweft/manifest";

/** How each keyword holds its subschemas. */
const APPLICATORS = new Map<string, "one" | "list" | "map">([
  ["properties", "map"],
  ["patternProperties", "map"],
  ["dependentSchemas", "map"],
  ["additionalProperties", "one"],
  ["unevaluatedProperties", "one"],
  ["propertyNames", "one"],
  ["items", "one"],
  ["unevaluatedItems", "one"],
  ["contains", "one"],
  ["contentSchema", "one"],
  ["not", "one"],
  ["if", "one"],
  ["then", "one"],
  ["else", "one"],
  ["prefixItems", "list"],
  ["allOf", "list"],
  ["anyOf", "list"],
  ["oneOf", "list"],
]);

export const UNIONS = ["oneOf", "anyOf"] as const;

/** A copy of a schema with each subschema changed. A `false` that closes an object or a list stays as it is. */
export function mapSubschemas<From>(keywords: JsonSchema, change: (subschema: From) => unknown): JsonSchema {
  const changed: JsonSchema = {};
  for (const keyword in keywords) {
    const value = keywords[keyword];
    const form = APPLICATORS.get(keyword);
    if (form === undefined || value === false) changed[keyword] = value;
    else if (form === "one") changed[keyword] = change(value as From);
    else if (form === "list") changed[keyword] = (value as From[]).map((item) => change(item));
    else changed[keyword] = mapValues(value as Record<string, From>, (item) => change(item));
  }
  return changed;
}

export function propertiesOf(keywords: JsonSchema): PlainObject {
  return (keywords.properties as PlainObject | undefined) ?? {};
}

export function branchesOf(keywords: JsonSchema): unknown[] {
  return ((keywords.oneOf ?? keywords.anyOf) as unknown[] | undefined) ?? [];
}
