import type { LRUCache } from "lru-cache";
import { SERVER_LIMITS } from "./limits.ts";

/** What a server remembers between requests. Replicas share one. */
export interface Store {
  get(key: string): Promise<string | undefined>;
  set(key: string, value: string, lifetimeMs: number): Promise<void>;
}

/** When it is full, what was used longest ago goes first. */
export function memoryStore(maxSize: number = SERVER_LIMITS.keptCharacters): Store {
  let cache: Promise<LRUCache<string, string>> | undefined;
  const open = (): Promise<LRUCache<string, string>> => {
    cache ??= import("lru-cache").then(
      ({ LRUCache }) =>
        new LRUCache({ maxSize, sizeCalculation: (value, key) => value.length + key.length, ttlAutopurge: true }),
    );
    return cache;
  };
  return {
    get: async (key) => (await open()).get(key),
    set: async (key, value, ttl) => void (await open()).set(key, value, { ttl }),
  };
}
