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

const CACHE_SIZE = 200;

/** Compiles each query once. Queries with embedded values differ from run to run, so the cache is bounded. */
export function compiledOnce<T>(compile: (query: string) => T): (query: string) => T {
  const compiled = new Map<string, T>();
  return (query) => {
    if (compiled.size > CACHE_SIZE) compiled.clear();
    return compiled.getOrInsertComputed(query, compile);
  };
}

/** An escaped quote opens none, or an unclosed string would be read again from each. */
export const STRING_LITERAL = /(?<!\\)(?:'[^'\\]*(?:\\.[^'\\]*)*'|"[^"\\]*(?:\\.[^"\\]*)*")/g;
