import { memo } from "@toolweft/manifest";

/** A query language. Each method throws what is wrong with the query or with the data. */
export interface Language {
  /** Looks at the syntax alone. */
  check(query: string): void;
  test(query: string, context: unknown): boolean;
}

export interface SelectingLanguage extends Language {
  select(query: string, context: unknown): unknown[];
  /** A copy of the payload with the value at every match. */
  replace(query: string, payload: unknown, value: unknown): unknown;
}

export const noMatch = (): Error => new Error("it matches nothing in the payload");

/** Queries with embedded values differ from run to run, so few are remembered. */
export const compiledOnce = <T>(compile: (query: string) => T): ((query: string) => T) => memo(compile, 200);

/** An escaped quote opens none, or an unclosed string would be read again from each. */
export const STRING_LITERAL = /(?<!\\)(?:'[^'\\]*(?:\\.[^'\\]*)*'|"[^"\\]*(?:\\.[^"\\]*)*")/g;
