import type { FlatSchema } from "@toolweft/core";
import type { JsonSchema } from "@toolweft/manifest";
import { clipped, plain } from "../markdown/syntax.ts";
import { type Summarise, typesIn } from "./schema-summary.ts";

const LIST_DEPTH = 2;
const SAYS_LITTLE = /^(int32|int64|float|double|string|binary|file)$/;

/** Core writes a file of a multipart body as base64 or an object that holds it. */
export const isFile = ({ contentEncoding, properties, format }: JsonSchema): boolean =>
  format === "binary" || (contentEncoding === "base64" && Object.hasOwn(properties ?? {}, "base64"));

/** Such as `string (date)` or `array of object or null`. */
export function typeName(schemas: FlatSchema[], summarise: Summarise, depth = 0): string {
  const { variants, leaves, items } = summarise(schemas);
  const names = new Set<string>();
  for (const keywords of leaves.some(({ type }) => type) ? leaves : variants) {
    if (isFile(keywords)) return "file";
    const format = String(keywords.format ?? "string");
    for (const type of typesIn(keywords)) {
      const isList = type === "array" && items.length > 0 && depth < LIST_DEPTH;
      const hasFormat = type !== "null" && type !== "array" && !SAYS_LITTLE.test(format);
      if (isList) names.add(`array of ${grouped(typeName(items, summarise, depth + 1))}`);
      else names.add(hasFormat ? `${type} (${plain(clipped(format, 40))})` : type);
    }
  }
  const isNullable = names.delete("null") || schemas.some(({ notes }) => notes.nullable);
  if (names.size === 0) return "any";
  return [...names, ...(isNullable && depth === 0 ? ["null"] : [])].join(" or ");
}

const grouped = (name: string): string => (name.includes(" or ") ? `(${name})` : name);
