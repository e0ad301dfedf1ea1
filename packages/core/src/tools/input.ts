import type { Param } from "@toolweft/manifest";
import { asList } from "../loose.ts";
import type { FlatSchema } from "../schemas/flat-schema.ts";
import { defaultOf } from "../schemas/notes.ts";
import type { RequestSchemas } from "../schemas/request-schemas.ts";

/** One input of a request, before it has a key among the arguments. */
export interface Input {
  param: Param;
  /** Absent when the value is always filled in. */
  schema?: FlatSchema;
}

export function described(schema: FlatSchema, description: string | undefined): FlatSchema {
  return description === undefined ? schema : { ...schema, notes: { ...schema.notes, description } };
}

/** An argument whose value is sent when the caller gives none. */
export function filledIn(param: Param, schema: FlatSchema, value: unknown): Input {
  return { param: { ...param, value }, schema: { ...schema, notes: { ...schema.notes, default: value } } };
}

/** The one value that a schema allows, and its default. */
export function knownValues(schema: FlatSchema, schemas: RequestSchemas): { only?: unknown; fallback?: unknown } {
  const { keywords } = schemas.viewOf(schema.shape);
  const allowed = asList(keywords.enum ?? [keywords.const]);
  const fallback = defaultOf(schema.notes, keywords);
  return {
    only: allowed.length === 1 ? (allowed[0] ?? undefined) : undefined,
    fallback: fallback === "" ? undefined : fallback,
  };
}
