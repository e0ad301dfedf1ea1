import type { FlatSchema } from "@toolweft/core";
import { clipped, plain } from "../markdown/syntax.ts";
import { typesIn } from "./keywords.ts";
import type { Summary } from "./summary.ts";

const LIST_DEPTH = 2;
const SAYS_LITTLE = new Set<unknown>([undefined, "int32", "int64", "float", "double", "string", "file"]);

/** Such as `string (date)` or `array of object or null`. `schemas` are those that `summary` is of. */
export function typeName(summary: Summary, schemas: FlatSchema[]): string {
  const { type, format } = summary.variants[0] ?? {};
  const isSimple = summary.variants.length === 1 && typeof type === "string" && type !== "array" && type !== "null";
  if (isSimple && !summary.isFile && !schemas.some(({ notes }) => notes.nullable)) return withFormat(type, format);

  const names = namesOf(summary, 0);
  if (names.length === 0) return "any";
  const isNullable =
    schemas.some(({ notes }) => notes.nullable) || summary.leaves.some((leaf) => typesIn(leaf).includes("null"));
  return names.join(" or ") + (isNullable ? " or null" : "");
}

function namesOf(summary: Summary, depth: number): string[] {
  const { variants, leaves } = summary;
  if (summary.isFile) return ["file"];
  const names: string[] = [];
  for (const keywords of leaves.some(({ type }) => type) ? leaves : variants) {
    for (const type of typesIn(keywords)) {
      const name = type === "array" ? listName(summary.items, depth) : withFormat(type, keywords.format);
      if (type !== "null" && !names.includes(name)) names.push(name);
    }
  }
  return names;
}

function listName(items: Summary | undefined, depth: number): string {
  const names = items && depth < LIST_DEPTH ? namesOf(items, depth + 1) : [];
  if (names.length === 0) return "array";
  return names.length > 1 ? `array of (${names.join(" or ")})` : `array of ${names[0]}`;
}

const withFormat = (type: string, format: unknown): string =>
  SAYS_LITTLE.has(format) ? type : `${type} (${plain(clipped(String(format), 40))})`;
