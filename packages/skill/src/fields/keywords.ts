// Readers for keywords that core has already made valid.
import type { JsonSchema } from "@toolweft/manifest";

const NONE: never[] = [];

export const branchesIn = <Subschema>(keywords: JsonSchema): Subschema[] =>
  (keywords.oneOf ?? keywords.anyOf ?? NONE) as Subschema[];

export const propertiesIn = <Subschema>(keywords: JsonSchema): [string, Subschema][] =>
  keywords.properties ? Object.entries(keywords.properties as Record<string, Subschema>) : NONE;

export const requiredIn = (keywords: JsonSchema): string[] => (keywords.required ?? NONE) as string[];

export const typesIn = ({ type = NONE }: JsonSchema): string[] =>
  typeof type === "string" ? [type] : (type as string[]);

export const valuesIn = (keywords: JsonSchema): unknown[] =>
  keywords.const === undefined ? ((keywords.enum ?? NONE) as unknown[]) : [keywords.const];

/** Core writes a file of a multipart body as base64 or an object that holds it. */
export const isFile = ({ contentEncoding, properties, format }: JsonSchema): boolean =>
  format === "binary" || (contentEncoding === "base64" && Object.hasOwn(properties ?? {}, "base64"));
