import type { JsonSchema } from "@toolweft/manifest";
import { asList } from "../loose.ts";
import type { FlatSchema, SourceSchema } from "./flat-schema.ts";
import { branchesOf, UNIONS } from "./subschemas.ts";
import { distinctValues, inType, typeKeyword, typeOfValue } from "./values.ts";

/** The type that a schema states or implies. Hosts send an object as a string where none is stated. */
export function statedType(
  keywords: JsonSchema,
  read: (source: SourceSchema) => FlatSchema,
  seen?: Map<JsonSchema, unknown>,
): unknown {
  if (keywords.type) return keywords.type;
  const branches = branchesOf(keywords).map(read);
  const values = "const" in keywords ? [keywords.const] : asList(keywords.enum);
  if (values.length > 0) return typeKeyword(values.map(typeOfValue));
  if (keywords.properties || keywords.additionalProperties !== undefined) return "object";
  if (keywords.items || keywords.prefixItems) return "array";
  if (branches.length === 0) return undefined;

  const known = seen ?? new Map<JsonSchema, unknown>();
  if (known.has(keywords)) return known.get(keywords);
  known.set(keywords, undefined);
  const types = branches.map(({ shape }) => statedType(shape.keywords, read, known));
  const shared = types.includes(undefined) ? undefined : typeKeyword(types.flat());
  const agreed = asList(shared).filter((type) => type !== "null").length === 1 ? shared : undefined;
  const type = agreed && branches.some(({ notes }) => notes.nullable) ? typeKeyword([agreed, "null"].flat()) : agreed;
  known.set(keywords, type);
  return type;
}

/** Makes `enum` and `const` agree with `type`, so that some value meets them both. */
export function settleEnum(keywords: JsonSchema): void {
  const isConst = "const" in keywords;
  const written = isConst ? [keywords.const] : asList(keywords.enum);
  const values = distinctValues(written.map((value) => (value === null ? null : inType(value, keywords.type))));
  const usable = values.filter((value) => value !== undefined);
  delete keywords.const;
  delete keywords.enum;
  if (usable.some((value) => typeof value === "bigint")) {
    // A manifest is plain JSON, whose readers would round these.
    Object.assign(keywords, { format: "int64", $comment: `One of ${usable.join(", ")}, given as digits` });
  } else if (usable.some((value) => value !== null) || (usable.length > 0 && usable.length === values.length)) {
    if (usable.includes(null)) keywords.type = typeKeyword([...asList(keywords.type), "null"]);
    Object.assign(keywords, isConst ? { const: usable[0] } : { enum: usable });
  }
}

/** A schema that also takes `null`. */
export function orNull(schema: JsonSchema): JsonSchema {
  if (schema.$ref || schema.allOf || schema.not || schema.if) return { anyOf: [schema, { type: "null" }] };
  const { const: only, ...nullable } = schema;
  if (schema.type) nullable.type = typeKeyword([...asList(schema.type), "null"]);
  if (schema.enum || "const" in schema) nullable.enum = distinctValues([...asList(schema.enum ?? [only]), null]);
  for (const union of UNIONS) {
    const branches = asList(schema[union]) as JsonSchema[];
    const takesNull = branches.some(({ type }) => asList(type).includes("null"));
    if (branches.length > 0 && !takesNull) nullable[union] = [...branches, { type: "null" }];
  }
  return nullable;
}

/** A schema that no longer takes `null`, unless it takes nothing else. */
export function withoutNull(schema: FlatSchema): FlatSchema {
  const { shape, notes } = schema;
  const types = asList(shape.keywords.type);
  const values = asList(shape.keywords.enum);
  const keywords = { ...shape.keywords };
  if (types.length > 1 && types.includes("null")) keywords.type = typeKeyword(types.filter((type) => type !== "null"));
  if (values.length > 1 && values.includes(null)) keywords.enum = values.filter((value) => value !== null);
  const isSame = keywords.type === shape.keywords.type && keywords.enum === shape.keywords.enum;
  if (isSame && !notes.nullable) return schema;
  return { ...schema, shape: isSame ? shape : { ...shape, keywords }, notes: { ...notes, nullable: undefined } };
}
