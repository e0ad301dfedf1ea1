import { type JsonSchema, own, type PlainObject, setOwn } from "@toolweft/manifest";
import { asList } from "../loose.ts";
import type { SourceSchema } from "./flat-schema.ts";
import { allowsType, typeKeyword, valueKey } from "./values.ts";

/** A schema that asks for both of two others. */
export type Both = (first: SourceSchema, second: SourceSchema) => SourceSchema;

/** Keywords that only mean something together, and so cannot be merged one by one. */
const GROUPS = [
  ["oneOf"],
  ["anyOf"],
  ["not"],
  ["pattern"],
  ["multipleOf"],
  ["if", "then", "else"],
  ["contains", "minContains", "maxContains"],
  ["prefixItems"],
];

/**
 * The keywords of two `allOf` members as one schema, with what cannot be merged left in `allOf`.
 * Where the two contradict each other the later wins, since authors use `allOf` to override.
 * For the same reason a closed object takes the properties of both.
 */
export function mergeKeywords(earlier: JsonSchema, later: JsonSchema, both: Both): JsonSchema {
  const merged = { ...earlier };
  const clashing = GROUPS.filter((group) =>
    group.some(
      (keyword) =>
        keyword in earlier && group[0] !== undefined && group[0] in later && earlier[keyword] !== later[keyword],
    ),
  );
  for (const keyword in later) {
    if (clashing.some((group) => group.includes(keyword))) continue;
    const [first, second] = [earlier[keyword], later[keyword]];
    merged[keyword] = first === undefined || first === second ? second : mergeValues(keyword, first, second, both);
  }
  const apart = clashing.map((group) => Object.fromEntries(group.map((keyword) => [keyword, later[keyword]])));
  if (apart.length > 0) merged.allOf = [...asList(merged.allOf), ...apart];
  return merged;
}

function mergeValues(keyword: string, first: unknown, second: unknown, both: Both): unknown {
  if (/^(min|exclusiveMin)/.test(keyword)) return Math.max(first as number, second as number);
  if (/^(max|exclusiveMax)/.test(keyword)) return Math.min(first as number, second as number);
  switch (keyword) {
    case "type":
      return typeKeyword([...commonTypes(first, second), ...commonTypes(second, first)]) ?? second;
    case "enum": {
      const allowed = new Set(asList(first).map(valueKey));
      const common = asList(second).filter((value) => allowed.has(valueKey(value)));
      return common.length > 0 ? common : second;
    }
    case "required":
    case "allOf":
      return union(first, second);
    case "dependentRequired":
      return mergeMaps(first as PlainObject, second as PlainObject, union);
    case "properties":
    case "patternProperties":
    case "dependentSchemas":
      return mergeMaps(first as PlainObject, second as PlainObject, both);
    case "items":
    case "propertyNames":
    case "additionalProperties":
    case "unevaluatedProperties":
    case "unevaluatedItems":
      return first !== false && second !== false && both(first, second);
    default:
      return second;
  }
}

function commonTypes(types: unknown, others: unknown): unknown[] {
  return asList(types).filter((type) => allowsType(asList(others), type as string));
}

function union(first: unknown, second: unknown): unknown[] {
  return [...new Set([...asList(first), ...asList(second)])];
}

function mergeMaps(first: PlainObject, second: PlainObject, combine: Both): PlainObject {
  const merged = { ...first };
  for (const [name, later] of Object.entries(second)) {
    const earlier = own(first, name);
    setOwn(merged, name, earlier === undefined || earlier === later ? later : combine(earlier, later));
  }
  return merged;
}
