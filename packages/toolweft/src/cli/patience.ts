// V8 optimises code so early that, on a short job, that costs more than it gains.
import { setFlagsFromString } from "node:v8";

/** The flags are set back, because V8 ignores every code cache, Node's own too, while one is changed. */
function withFlags<T>(changed: string, usual: string, work: () => T): T {
  setFlagsFromString(changed);
  try {
    return work();
  } finally {
    setFlagsFromString(usual);
  }
}

/** Runs work that is done once, such as converting a description. Versions after Node 20 are patient themselves. */
export function patiently<T>(work: () => T): T {
  if (!process.versions.node.startsWith("20.")) return work();
  return withFlags("--interrupt-budget=2000000", "--interrupt-budget=67584", work);
}

/** Optimising undici's WebAssembly parser takes 100 ms, which an ending process waits for, and gains little. */
export function leaveWebAssemblyUnoptimised(): void {
  const flags = ["wasm-dynamic-tiering", "wasm-tier-up", "wasm-lazy-compilation"];
  const all = (prefix: string): string => flags.map((flag) => prefix + flag).join(" ");
  WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct: (target, args) => withFlags(all("--no-"), all("--"), () => Reflect.construct(target, args)),
  });
}
