// Starts the bundled CLI from the code that the build has compiled. Node 20 has no such cache of its own.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { chunkScript, codeCacheOf, type Launcher } from "./chunk-script.ts";

const launcher: Launcher = { folder: __dirname, importUrl: (url) => import(url) };
const modules = new Map<string, { exports: object }>();

function load(id: string): unknown {
  if (!id.startsWith("./")) return require(id);
  let module = modules.get(id);
  if (!module) {
    module = { exports: {} };
    modules.set(id, module);
    const chunk = join(__dirname, "cli", id);
    chunkScript(chunk, readFileSync(codeCacheOf(chunk))).runInThisContext()(module.exports, load, module, launcher);
  }
  return module.exports;
}

load("./main.cjs");
