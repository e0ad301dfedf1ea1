import { parseJson, stringifyJson } from "@toolweft/manifest";

/** A scalar's text, or a structure's JSON. */
export function textOf(value: unknown): string {
  return typeof value === "object" ? stringifyJson(value) : String(value);
}

/** The object or array that a text holds as JSON, if it does. */
export function structureIn(text: string): unknown {
  if (!/^\s*[[{]/.test(text)) return undefined;
  try {
    return parseJson(text);
  } catch {
    return undefined;
  }
}

export function shortened(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length)}… (${text.length - length} more characters)`;
}

export const count = (number: number): string => number.toLocaleString("en");
