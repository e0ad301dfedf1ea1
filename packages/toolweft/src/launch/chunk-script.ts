import { readFileSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import { Script } from "node:vm";

// Optimising undici's WebAssembly parser takes 100 ms, which an ending process waits for, and gains little.
// A code cache records the flags, so they are set here, for the build and the launcher alike.
setFlagsFromString("--no-wasm-dynamic-tiering --no-wasm-tier-up");

/** What a chunk cannot do as a cached script. It sees this as the variable `launcher`. */
export interface Launcher {
  /** Where the CLI is installed. */
  folder: string;
  importUrl(url: string): Promise<unknown>;
}

export const codeCacheOf = (chunk: string): string => `${chunk}.cache`;

/** A CommonJS chunk of the bundled CLI, as a function. V8 ignores a code cache that another version made. */
export function chunkScript(chunk: string, cachedData?: Buffer): Script {
  const source = `(function (exports, require, module, launcher) {${readFileSync(chunk, "utf8")}\n})`;
  return new Script(source, { filename: chunk, cachedData });
}
