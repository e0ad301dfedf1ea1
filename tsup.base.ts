import type { Options } from "tsup";

/** Build settings that every published package shares. */
export function library(...entry: string[]): Options {
  return {
    entry,
    format: "esm",
    target: "es2025",
    clean: true,
    removeNodeProtocol: false,
  };
}
