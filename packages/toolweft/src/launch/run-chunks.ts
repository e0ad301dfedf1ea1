import { join } from "node:path";
import type { Script } from "node:vm";
import type { Launcher } from "./chunk-script.ts";

/** Imported at start, but seldom used. */
const DEFERRED = new Set(["node:crypto", "node:module", "node:os", "node:v8"]);

/** Runs the CLI that is bundled in `folder`. */
export function runChunks(folder: string, scriptOf: (chunk: string) => Script): void {
  const launcher: Launcher = { folder, importUrl: (url) => import(url) };
  const modules = new Map<string, { exports: object }>();

  function load(id: string): unknown {
    if (!id.startsWith("./")) return DEFERRED.has(id) ? deferred(id) : require(id);
    let module = modules.get(id);
    if (!module) {
      module = { exports: {} };
      modules.set(id, module);
      scriptOf(join(folder, "cli", id)).runInThisContext()(module.exports, load, module, launcher);
      module.exports = withPlainFunctions(module.exports);
    }
    return module.exports;
  }

  load("./main.cjs");
}

/** esbuild puts two getters before each export, which cold code pays for at every call. */
function withPlainFunctions(exports: object): object {
  const descriptors = Object.getOwnPropertyDescriptors(exports);
  for (const [name, value] of Object.entries(exports)) {
    if (typeof value === "function") descriptors[name] = { value, enumerable: true };
  }
  return Object.defineProperties({}, descriptors);
}

function deferred(id: string): object {
  return new Proxy(
    {},
    {
      get: (_, key) => require(id)[key],
      ownKeys: () => Object.keys(require(id)),
      getOwnPropertyDescriptor: (_, key) => ({ value: require(id)[key], enumerable: true, configurable: true }),
    },
  );
}
