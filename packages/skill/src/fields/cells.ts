import type { FlatSchema } from "@toolweft/core";
import type { Summary } from "./summary.ts";

/** No table of fields is longer, unless a request has more at its top level. */
export const MOST_ROWS = 400;

/** What joins a field's name to those of the fields below it. */
export const separatorBelow = (summary: Summary): string => (summary.holder === summary ? "." : "[].");

const hasText = ({ notes }: FlatSchema): boolean => notes.description !== undefined;

/** The first text among the schemas, else among their branches. */
export function descriptionOf(
  { branches }: Summary,
  schemas: FlatSchema[],
  describe: (markup: string) => string,
): string {
  const markup = (schemas.find(hasText) ?? branches.find(hasText))?.notes.description;
  const text = markup ? describe(markup) : "";
  return schemas[0]?.notes.deprecated ? andThen("Deprecated.", text) : text;
}

export function andThen(text: string, sentence: string): string {
  if (!sentence || !text) return text || sentence;
  return `${text}${/[.!?:…。]\)?$/.test(text.slice(-2)) ? "" : "."} ${sentence}`;
}

export const joinSentences = (parts: string[]): string => parts.reduce(andThen, "");
