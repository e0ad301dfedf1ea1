import type { Options } from "tsup";

/** Build settings that every published package shares. */
export function library(...entry: string[]): Options {
  return {
    entry,
    format: "esm",
    target: "es2023",
    clean: true,
    removeNodeProtocol: false,
    // tsup's declaration step sets `baseUrl`, which TypeScript 6 deprecates.
    dts: { compilerOptions: { ignoreDeprecations: "6.0" } },
  };
}
