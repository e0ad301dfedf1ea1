import { defaultOf, type FlatSchema, unlessBroken } from "@toolweft/core";
import { type JsonSchema, stringifyJson } from "@toolweft/manifest";
import { cellCode, clipped, someOf } from "../markdown/syntax.ts";
import { valuesIn } from "./keywords.ts";
import type { Summary } from "./summary.ts";

const LONGEST_VALUE = 120;

const literal = (value: unknown): string =>
  cellCode(clipped(typeof value === "string" && value.trim() !== "" ? value : stringifyJson(value), LONGEST_VALUE));

/** The values that a schema, or each item of its list, allows. */
export function allowedValues({ leaves, items }: Summary, most: number): string {
  const all = items ? [...leaves, ...items.leaves] : leaves;
  if (all.every((keywords) => valuesIn(keywords).length === 0)) return "";
  const values = [...new Set(all.flatMap(valuesIn))].filter((value) => value !== null);
  if (values.length === 0) return "";
  const isOpen = all.some((keywords) => keywords.type !== "array" && valuesIn(keywords).length === 0);
  const lead = isOpen ? "Also takes" : items ? "Any of" : values.length > 1 ? "One of" : "Always";
  return `${lead} ${someOf(values, most, literal)}.`;
}

/** What a caller must know besides the type and the allowed values. */
export function limitsAndDefault([schema]: FlatSchema[], keywords: JsonSchema): string[] {
  const { minimum, maximum, exclusiveMinimum, exclusiveMaximum, minLength, maxLength, minItems, maxItems } = keywords;
  const fallback = schema && unlessBroken(() => defaultOf(schema.notes, keywords));
  return [
    range(minimum, maximum, ""),
    exclusiveMinimum === undefined ? "" : `Above ${exclusiveMinimum}.`,
    exclusiveMaximum === undefined ? "" : `Below ${exclusiveMaximum}.`,
    // Stripe puts the same high ceiling on every string.
    range(minLength === 1 ? undefined : minLength, Number(maxLength) < 5000 ? maxLength : undefined, " characters"),
    range(minItems, maxItems, " items"),
    keywords.pattern ? `Matches ${literal(keywords.pattern)}.` : "",
    fallback === undefined ? "" : `Default: ${literal(fallback)}.`,
  ];
}

function range(least: unknown, most: unknown, unit: string): string {
  if (least === undefined) return most === undefined ? "" : `At most ${most}${unit}.`;
  if (most === undefined) return `At least ${least}${unit}.`;
  return least === most ? `Exactly ${least}${unit}.` : `From ${least} to ${most}${unit}.`;
}
