/** Compiles a pattern for a linear-time engine, and throws for one that it cannot run. */
type PatternFor = (pattern: string, text: string) => Record<"test" | "testExact", (text: string) => boolean>;

interface JsonPathEnvironment {
  functionRegister: Map<string, { call(...values: unknown[]): unknown }>;
}

/** json-p3's own `match` and `search` backtrack, and find nothing for a pattern that they cannot read. */
export function matchInLinearTime({ functionRegister }: JsonPathEnvironment, patternFor: PatternFor): void {
  for (const [name, method] of [
    ["match", "testExact"],
    ["search", "test"],
  ] as const) {
    const call = (text: unknown, pattern: unknown): boolean =>
      typeof text === "string" && typeof pattern === "string" && patternFor(pattern, text)[method](text);
    functionRegister.set(name, { ...functionRegister.get(name), call });
  }
}
