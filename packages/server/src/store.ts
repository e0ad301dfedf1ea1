import type { LRUCache } from "lru-cache";
import { SERVER_LIMITS } from "./limits.ts";

/** What a server remembers between requests. Replicas share one. A method throws when the store is down. */
export interface Store {
  get(key: string): Promise<string | undefined>;
  set(key: string, value: string, lifetimeMs: number): Promise<void>;
  /** Reads and removes in one step. */
  take(key: string): Promise<string | undefined>;
  /** Adds to a counter that starts again `windowMs` after its first use. */
  count(key: string, windowMs: number, amount?: number): Promise<{ total: number; leftMs: number }>;
}

/** When it is full, what was used longest ago goes first. */
export function memoryStore(maxSize: number = SERVER_LIMITS.keptCharacters): Store {
  let caches:
    | Promise<{ texts: LRUCache<string, string>; counters: LRUCache<string, { total: number; endsAt: number }> }>
    | undefined;
  const open = (): NonNullable<typeof caches> => {
    caches ??= import("lru-cache").then(({ LRUCache }) => ({
      texts: new LRUCache({ maxSize, sizeCalculation: (value, key) => value.length + key.length, ttlAutopurge: true }),
      counters: new LRUCache({ max: SERVER_LIMITS.callers }),
    }));
    return caches;
  };
  return {
    get: async (key) => (await open()).texts.get(key),
    set: async (key, value, ttl) => void (await open()).texts.set(key, value, { ttl }),
    async take(key) {
      const { texts } = await open();
      const value = texts.get(key);
      texts.delete(key);
      return value;
    },
    async count(key, windowMs, amount = 1) {
      const { counters } = await open();
      const now = Date.now();
      let counter = counters.get(key);
      if (!counter || counter.endsAt <= now) {
        counter = { total: 0, endsAt: now + windowMs };
        counters.set(key, counter);
      }
      counter.total += amount;
      return { total: counter.total, leftMs: counter.endsAt - now };
    },
  };
}

/** While `shared` is down, this replica's memory stands in. That suits results and rate limits, and never approvals. */
export function withMemoryFallback(shared: Store): Store {
  const memory = memoryStore();
  return {
    get: async (key) => (await shared.get(key).catch(() => undefined)) ?? memory.get(key),
    set: (...args) => shared.set(...args).catch(() => memory.set(...args)),
    take: (key) => shared.take(key),
    count: (...args) => shared.count(...args).catch(() => memory.count(...args)),
  };
}
