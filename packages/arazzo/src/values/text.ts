import { stringifyJson } from "@toolweft/manifest";

/** A scalar's text, or a structure's JSON. */
export function textOf(value: unknown): string {
  return typeof value === "object" ? stringifyJson(value) : String(value);
}

export function shortened(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length)}… (${text.length - length} more characters)`;
}

export const count = (number: number): string => number.toLocaleString("en");
