import type { Param } from "@toolweft/manifest";
import type { FlatSchema } from "../schemas/flat-schema.ts";

/** One input of a request, before it has a key among the arguments. */
export interface Input {
  param: Param;
  /** Absent when the value is always filled in. */
  schema?: FlatSchema;
}

export function described(schema: FlatSchema, description: string | undefined): FlatSchema {
  return description === undefined ? schema : { ...schema, notes: { ...schema.notes, description } };
}
