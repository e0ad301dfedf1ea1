import type { JsonSchema } from "@toolweft/manifest";
import { asList } from "../loose.ts";
import type { Notes } from "./flat-schema.ts";
import { orNull } from "./types.ts";
import { inType, literal, valueKey } from "./values.ts";

const TIME_OF_DAY = /(?<=^\d{4}-\d\d-\d\d)T.*/;

/** Shortens a description, and strips its markup. */
export type Describe = (markup: string) => string;

/** A schema with the notes of one use. `constraints` are those of its shape, which `schema` may only refer to. */
export function withNotes(schema: JsonSchema, notes: Notes, constraints: JsonSchema, describe: Describe): JsonSchema {
  const description = notes.description && describe(notes.description);
  // A description costs a token less at the start of an object than at its end.
  const noted: JsonSchema = Object.assign(description ? { description } : {}, notes.nullable ? orNull(schema) : schema);
  const fallback = defaultOf(notes, constraints);
  if (fallback !== undefined) noted.default = fallback;
  if (
    notes.open &&
    constraints.properties &&
    !("additionalProperties" in constraints || "unevaluatedProperties" in constraints)
  ) {
    noted.additionalProperties = true;
  }
  if (notes.deprecated) noted.deprecated = true;
  return noted;
}

/** The default, unless the schema's own type or enum would refuse it. */
export function defaultOf(notes: Notes, constraints: JsonSchema): unknown {
  if (notes.default === undefined || notes.default === null) return undefined;
  const typed = inType(literal(notes.default), constraints.type);
  // Converters from YAML turn a date into a moment.
  const value = constraints.format === "date" && typeof typed === "string" ? typed.replace(TIME_OF_DAY, "") : typed;
  if (constraints.enum && !asList(constraints.enum).map(valueKey).includes(valueKey(value))) return undefined;
  return typeof value === "bigint" ? String(value) : value;
}
