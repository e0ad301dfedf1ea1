import { isObject, type JsonSchema, own } from "@toolweft/manifest";
import { isLongInteger, isWithheld, listOf } from "@toolweft/runtime/handlers";
import { fieldsOf, isCombined, referenceOf, type Scope, scalarChoices, typesOf } from "./scope.ts";
import { block, docComment, literal, propertyKey } from "./syntax.ts";

export interface TypeScope extends Scope {
  /** Starts each reference, such as `Schemas.`. */
  qualifier?: string;
  /** A handler gets each file as an `Upload`, however it was given. */
  hasUploads?: boolean;
}

/** The alternatives of a type. A list says when it needs parentheses without parsing the text. */
type Union = string[];

const UNKNOWN: Union = ["unknown"];

export const typeSource = (schema: unknown, scope: TypeScope): string => unionOf(schema, scope).join(" | ");

export const commentFor = (schema: unknown): string =>
  isObject(schema) ? docComment(schema.description, schema.deprecated === true) : "";

const isFile = (schema: JsonSchema): boolean => schema.contentEncoding === "base64" && "base64" in fieldsOf(schema);

function unionOf(schema: unknown, scope: TypeScope): Union {
  if (!isObject(schema)) return schema === false ? ["never"] : UNKNOWN;
  if (scope.hasUploads && isFile(schema)) return ["Upload"];
  if (!isCombined(schema)) return ownUnion(schema, scope);
  const reference = referenceOf(schema, scope);
  const parts = [
    ...(reference === undefined ? [] : [[`${scope.qualifier ?? ""}${scope.identifiers.get(reference)}`]]),
    ...listOf(schema.allOf).map((part) => unionOf(part, scope)),
    ...[schema.anyOf, schema.oneOf]
      .filter(Array.isArray)
      .map((all) => either(all.flatMap((one) => unionOf(one, scope)))),
  ].filter((part) => part !== UNKNOWN);
  // Beside a union, a bare `type` only repeats what its branches say.
  const saysMore = ["properties", "items", "enum", "const"].some((keyword) => keyword in schema);
  const own = parts.length === 0 || saysMore ? ownUnion(schema, scope) : UNKNOWN;
  const [first = UNKNOWN, ...more] = own === UNKNOWN ? parts : [own, ...parts];
  return more.length === 0 ? first : [`(${[first, ...more].map(grouped).join(" & ")})`];
}

const either = (members: string[]): Union =>
  members.includes("unknown") ? UNKNOWN : members.length === 0 ? ["never"] : [...new Set(members)];

const grouped = (union: Union): string => (union.length > 1 ? `(${union.join(" | ")})` : (union[0] as string));

function ownUnion(schema: JsonSchema, scope: TypeScope): Union {
  const choices = scalarChoices(schema);
  if (choices) return either(choices.map(literal));
  const types = typesOf(schema);
  if (types.length === 0) return UNKNOWN;
  return either(
    types.flatMap((type) => {
      if (type === "object") return objectType(schema, scope);
      if (type === "array") return arrayType(schema, scope);
      if (type !== "integer" && type !== "number") return type;
      return isLongInteger(schema) ? ["number", "bigint"] : "number";
    }),
  );
}

function arrayType({ items, prefixItems, minItems = 0 }: JsonSchema, scope: TypeScope): string {
  const rest = `${grouped(unionOf(items, scope))}[]`;
  if (!Array.isArray(prefixItems)) return rest;
  const leading = prefixItems.map((item, at) => `${grouped(unionOf(item, scope))}${at < Number(minItems) ? "" : "?"}`);
  return `[${[...leading, ...(items === false ? [] : [`...${rest}`])].join(", ")}]`;
}

function objectType(schema: JsonSchema, scope: TypeScope): string {
  const fields = fieldsOf(schema);
  const required = new Set(listOf(schema.required) as string[]);
  const names = [...new Set([...Object.keys(fields), ...required])].filter((name) => !isWithheld(own(fields, name)));
  const members = names.map((name) => {
    const field = own(fields, name) ?? true;
    return `${commentFor(field)}${propertyKey(name)}${required.has(name) ? "" : "?"}: ${typeSource(field, scope)};`;
  });

  const { patternProperties, unevaluatedProperties, additionalProperties = unevaluatedProperties } = schema;
  const further = patternProperties ? true : (additionalProperties ?? !("properties" in schema));
  // An index signature has to hold for the named fields too.
  if (names.length === 0) members.push(`[key: string]: ${typeSource(further, scope)};`);
  else if (further !== false) members.push("[key: string]: unknown;");
  return block(members);
}
