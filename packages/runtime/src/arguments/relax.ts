import { isObject, type JsonSchema, mapValues, own } from "@toolweft/manifest";
import { takesLinearTime } from "./linear-pattern.ts";

const KEPT = new Set(
  `type enum const required minimum maximum exclusiveMinimum exclusiveMaximum minLength maxLength minItems maxItems
   minProperties maxProperties $ref`.split(/\s+/),
);
const SCALAR_TYPES: unknown[] = ["string", "number", "integer"];

/**
 * The schema that arguments are checked against: it takes whatever the API might take.
 * It is draft 7, whose validators leave an `anyOf` at the first branch that fits.
 */
export function relax(schema: unknown): JsonSchema | boolean {
  if (!isObject(schema)) return schema !== false;
  const relaxed: JsonSchema = {};
  for (const keyword of Object.keys(schema)) if (KEPT.has(keyword)) relaxed[keyword] = schema[keyword];

  const { $defs, properties, additionalProperties, items, prefixItems, allOf, anyOf, oneOf } = schema;
  if (isObject($defs)) relaxed.$defs = mapValues($defs, relax);
  if (isObject(properties)) relaxed.properties = mapValues(properties, relax);
  if (isObject(properties) && Object.hasOwn(properties, "__proto__")) {
    // ajv passes over a property of this name.
    relaxed.patternProperties = { "^__proto__$": relax(own(properties, "__proto__")) };
  }
  if (additionalProperties !== undefined && !schema.patternProperties) {
    relaxed.additionalProperties = relax(additionalProperties);
  }
  if (schema.dependentRequired) relaxed.dependencies = schema.dependentRequired;

  if (Array.isArray(prefixItems))
    Object.assign(relaxed, { items: prefixItems.map(relax), additionalItems: relax(items) });
  else if (items !== undefined) relaxed.items = relax(items);
  // Comparing structures in pairs takes quadratic time.
  if (schema.uniqueItems && isObject(items) && SCALAR_TYPES.includes(items.type)) relaxed.uniqueItems = true;

  // Branches of a real `oneOf` often overlap.
  const choices = [anyOf, oneOf].filter(Array.isArray).map((branches) => ({ anyOf: branches.map(relax) }));
  const parts = [...(Array.isArray(allOf) ? allOf.map(relax) : []), ...choices];
  if (parts.length > 0) relaxed.allOf = parts;

  if (isUsablePattern(schema.pattern)) relaxed.pattern = schema.pattern;
  // Binary fractions make 19.99 no multiple of 0.01.
  if (Number.isInteger(schema.multipleOf)) relaxed.multipleOf = schema.multipleOf;
  return relaxed;
}

const WRITTEN_AS_LITERAL = /^\/.*\/[a-z]*$/;

function isUsablePattern(pattern: unknown): boolean {
  if (typeof pattern !== "string" || WRITTEN_AS_LITERAL.test(pattern)) return false;
  try {
    return Boolean(new RegExp(pattern, "u")) && takesLinearTime(pattern);
  } catch {
    return false;
  }
}
