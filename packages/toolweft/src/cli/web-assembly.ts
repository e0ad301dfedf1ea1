import { setFlagsFromString } from "node:v8";

const OPTIMISING = ["wasm-dynamic-tiering", "wasm-tier-up", "wasm-lazy-compilation"];
const setAll = (prefix: string): void => setFlagsFromString(OPTIMISING.map((flag) => prefix + flag).join(" "));

/** Optimising undici's WebAssembly parser takes 100 ms, which an ending process waits for, and gains little. */
export function leaveWebAssemblyUnoptimised(): void {
  WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct(target, args) {
      setAll("--no-");
      try {
        return Reflect.construct(target, args);
      } finally {
        // V8 ignores every code cache, Node's own too, while a flag is changed.
        setAll("--");
      }
    },
  });
}
