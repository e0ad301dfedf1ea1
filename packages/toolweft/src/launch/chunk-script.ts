import { readFileSync } from "node:fs";
import { Script } from "node:vm";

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
