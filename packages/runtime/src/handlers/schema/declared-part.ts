import { isObject, type JsonSchema, type PlainObject, setOwn } from "@toolweft/manifest";
import { listOf } from "../../arguments/schema-view.ts";
import type { Checker } from "./checker.ts";
import { isLongInteger } from "./scalar-rules.ts";
import { fieldSchemas, itemSchema } from "./structure-rules.ts";

const FIELD_KEYWORDS = ["properties", "patternProperties", "additionalProperties", "unevaluatedProperties"];

/** A manifest names a request's read-only fields, and an answer's write-only ones, only so that they are dropped. */
export const isWithheld = (field: unknown): boolean => isObject(field) && Boolean(field.readOnly ?? field.writeOnly);

/** A copy of a value that fits its schemas, without the fields that none of them declares. */
export function declaredPart(schemas: unknown[], value: unknown, checker: Checker): unknown {
  if (value === null || (typeof value !== "object" && typeof value !== "bigint")) return value;
  const applying: JsonSchema[] = [];
  for (const schema of schemas) checker.applying(schema, value, applying);

  if (typeof value === "bigint") {
    return applying.some(({ type }) => type) && !applying.some(isLongInteger) ? Number(value) : value;
  }
  if (Array.isArray(value)) {
    const schemasAt = (index: number): unknown[] =>
      applying.flatMap((part) => itemSchema(part, index) ?? part.unevaluatedItems ?? []);
    return value.map((item, index) => declaredPart(schemasAt(index), item, checker));
  }

  const kept: PlainObject = {};
  const keepsAll = schemas.every((schema) => isFreeForm(schema, value, checker));
  for (const [key, field] of Object.entries(value)) {
    let inner = applying.flatMap((part) => fieldSchemas(part, key));
    if (inner.length === 0) inner = applying.flatMap(({ unevaluatedProperties }) => unevaluatedProperties ?? []);
    if (inner.some(isWithheld)) continue;
    if (inner.length > 0 || keepsAll || applying.some(({ required }) => listOf(required).includes(key))) {
      setOwn(kept, key, declaredPart(inner, field, checker));
    }
  }
  return kept;
}

/** An object of which nothing is said is meant to carry any field. */
function isFreeForm(schema: unknown, value: unknown, checker: Checker): boolean {
  if (!isObject(schema)) return true;
  const isFree = (part: unknown): boolean => isFreeForm(part, value, checker);
  const hasFreeBranch = (branches: unknown): boolean =>
    !Array.isArray(branches) || branches.some((branch) => checker.fits(branch, value) && isFree(branch));
  return (
    !FIELD_KEYWORDS.some((keyword) => keyword in schema) &&
    [checker.target(schema), ...listOf(schema.allOf)].every(isFree) &&
    [schema.anyOf, schema.oneOf].every(hasFreeBranch)
  );
}
