import { isObject, type JsonSchema, own, setOwn } from "@toolweft/manifest";
import { keywordCheck, listOf } from "@toolweft/runtime/handlers";
import { fieldsOf, isCombined, referenceOf, type Scope, scalarChoices, typesOf } from "./scope.ts";
import { block, literal, propertyKey } from "./syntax.ts";
import type { ZodHelper } from "./zod-helpers.ts";

export interface ZodScope extends Scope {
  /** The definitions are the manifest's `schemas`, rather than one input's own. */
  isShared?: boolean;
  /** Collects the helpers and imports that the written source needs. */
  needs: Set<ZodHelper | "manifest">;
  /** Collects the definitions that the written source refers to. */
  named?: Set<string>;
}

/** These say nothing of which values are valid. */
const ANNOTATIONS =
  /^(description|title|default|deprecated|examples|format|content\w+|(read|write)Only|\$comment|\$defs)$/;

/** Most schemas say no more than one of these types. */
const PLAIN = new Map<unknown, string>([
  ["string", "z.string()"],
  ["integer", "z.int()"],
  ["boolean", "z.boolean()"],
]);

const BOUNDS = { minimum: "gte", maximum: "lte", exclusiveMinimum: "gt", exclusiveMaximum: "lt" };
const ITEM_COUNTS = { minItems: "min", maxItems: "max" };

/** A Zod expression that takes just the values that the schema takes. */
export function zodSource(schema: unknown, scope: ZodScope): string {
  if (!isObject(schema)) return schema === false ? "z.never()" : "z.unknown()";
  // Each step takes out the keywords that it has written, and what stays is left to `also`.
  const rest: JsonSchema = {};
  for (const keyword in schema) if (!ANNOTATIONS.test(keyword)) setOwn(rest, keyword, schema[keyword]);
  const plain = PLAIN.get(rest.type);
  if (plain && Object.keys(rest).length === 1) return plain;
  // These two depend on all that stands beside them.
  const isWhole = "unevaluatedProperties" in rest || "unevaluatedItems" in rest;
  const parts = isWhole ? [] : [...ownSource(rest, scope), ...combined(rest, scope)];
  const written = parts.length > 1 ? call(scope, "allOf", inList(parts)) : (parts[0] ?? "z.unknown()");
  return Object.keys(rest).length === 0 ? written : withKeywords(written, rest, scope);
}

export function call({ needs }: ZodScope, helper: ZodHelper, ...args: string[]): string {
  needs.add(helper);
  return `${helper}(${args.join(", ")})`;
}

const inList = (items: string[]): string => `[${items.join(", ")}]`;

function take(rest: JsonSchema, keyword: string): unknown {
  const value = rest[keyword];
  delete rest[keyword];
  return value;
}

function withKeywords(written: string, keywords: JsonSchema, scope: ZodScope): string {
  const json = JSON.stringify(keywords);
  if (!json.includes('"$ref"')) return call(scope, "also", written, literal(json));
  if (!scope.isShared)
    return call(scope, "also", written, literal(JSON.stringify({ ...keywords, $defs: scope.definitions })));
  scope.needs.add("manifest");
  return call(scope, "also", written, literal(json), "manifest.schemas");
}

function combined(rest: JsonSchema, scope: ZodScope): string[] {
  if (!isCombined(rest)) return [];
  const each = (keyword: string): string[] => listOf(take(rest, keyword)).map((part) => zodSource(part, scope));
  const name = referenceOf(rest, scope);
  take(rest, "$ref");
  if (name !== undefined) scope.named?.add(name);
  const [allOf, anyOf, oneOf] = [each("allOf"), each("anyOf"), each("oneOf")];
  return [
    ...(name === undefined ? [] : [scope.isShared ? `schemas[${literal(name)}]` : `${scope.identifiers.get(name)}`]),
    ...allOf,
    ...(anyOf.length > 0 ? [call(scope, "anyOf", inList(anyOf))] : []),
    ...(oneOf.length > 0 ? [call(scope, "oneOf", inList(oneOf))] : []),
  ];
}

function ownSource(rest: JsonSchema, scope: ZodScope): string[] {
  const choices = scalarChoices(rest);
  if (choices) {
    take(rest, "const" in rest ? "const" : "enum");
    const hasWrongType = keywordCheck(JSON.stringify({ type: take(rest, "type") }));
    const allowed = choices.filter((choice) => !hasWrongType(choice));
    return [allowed.length > 0 ? call(scope, "among", literal(allowed)) : "z.never()"];
  }
  const types = typesOf(rest).filter((type, _, all) => type !== "integer" || !all.includes("number"));
  take(rest, "type");
  const [first, ...more] = types.filter((type) => type !== "null").map((type) => typed(type, rest, scope));
  if (!first) return types.length > 0 ? ["z.null()"] : [];
  const union = more.length > 0 ? call(scope, "anyOf", inList([first, ...more])) : first;
  return [types.includes("null") ? `${union}.nullable()` : union];
}

function typed(type: string, rest: JsonSchema, scope: ZodScope): string {
  const calls = (methods: Record<string, string>): string =>
    Object.entries(methods)
      .map(([keyword, method]) => (keyword in rest ? `.${method}(${Number(take(rest, keyword))})` : ""))
      .join("");
  switch (type) {
    case "string": {
      // Zod counts UTF-16 units, and JSON Schema characters. They agree only on emptiness.
      const filled = rest.minLength === 1 ? calls({ minLength: "min" }) : "";
      const pattern = take(rest, "pattern");
      return `z.string()${filled}${pattern === undefined ? "" : `.regex(new RegExp(${literal(pattern)}, "u"))`}`;
    }
    case "integer":
      return `z.int()${calls(BOUNDS)}`;
    case "number":
      return `z.number()${calls(BOUNDS)}`;
    case "array":
      return call(scope, "list", zodSource(rest.prefixItems ? true : take(rest, "items"), scope)) + calls(ITEM_COUNTS);
    case "object":
      return objectSource(rest, scope);
    default:
      return "z.boolean()";
  }
}

function objectSource(rest: JsonSchema, scope: ZodScope): string {
  const fields = fieldsOf(rest);
  // Zod would find `constructor` on every object.
  if (rest.patternProperties || Object.keys(fields).some((name) => name in {})) return call(scope, "object", "{}");
  take(rest, "properties");
  const required = new Set(listOf(take(rest, "required")) as string[]);
  const isDemanded = (name: string): boolean => required.has(name) && refusesAbsence(own(fields, name), scope);
  const undemanded = [...required].filter((name) => !isDemanded(name));
  if (undemanded.length > 0) rest.required = undemanded;

  const shape = block(
    Object.entries(fields).map(
      ([name, field]) => `${propertyKey(name)}: ${zodSource(field, scope)}${isDemanded(name) ? "" : ".optional()"},`,
    ),
  );
  const further = take(rest, "additionalProperties");
  if (further === false) return call(scope, "closed", shape);
  const open = call(scope, "object", shape);
  return isObject(further) && Object.keys(further).length > 0
    ? call(scope, "further", open, zodSource(further, scope))
    : open;
}

/** To Zod, a missing field is a valid `unknown`. */
function refusesAbsence(schema: unknown, scope: Scope): boolean {
  if (!isObject(schema)) return false;
  const name = referenceOf(schema, scope);
  const branches = listOf(schema.anyOf ?? schema.oneOf);
  return (
    (schema.type !== undefined && !schema.unevaluatedProperties && !schema.unevaluatedItems) ||
    (name !== undefined && own(scope.definitions, name)?.type !== undefined) ||
    (branches.length > 0 && branches.every((branch) => refusesAbsence(branch, scope)))
  );
}
