import type { FlatSchema } from "@toolweft/core";
import type { Field, Summarise } from "./schema-summary.ts";
import { isFile } from "./type-name.ts";

/** No table of fields is longer, unless a request has more at its top level. */
export const MOST_ROWS = 400;

/** The fields of an object, or of the objects in a list. `path` joins them to their parent's name. */
export function innerFields(schemas: FlatSchema[], summarise: Summarise): { path: string; fields: Field[] } {
  const { fields, items, variants } = summarise(schemas);
  if (variants.some(isFile)) return { path: ".", fields: [] };
  if (fields.length > 0 || items.length === 0) return { path: ".", fields };
  return { path: "[].", fields: summarise(items).variants.some(isFile) ? [] : summarise(items).fields };
}

export const descriptionOf = (schemas: FlatSchema[]): string =>
  schemas.find(({ notes }) => notes.description)?.notes.description ?? "";

export const deprecation = (schemas: FlatSchema[]): string => (schemas[0]?.notes.deprecated ? "Deprecated." : "");

export function joinSentences(parts: string[]): string {
  return parts.reduce((text, part) => {
    if (!part || !text) return text || part;
    return `${text}${/[.!?:…。]\)?$/.test(text) ? "" : "."} ${part}`;
  }, "");
}
