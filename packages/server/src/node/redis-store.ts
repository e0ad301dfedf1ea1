import { once } from "node:events";
import { messageOf, ToolweftError } from "@toolweft/manifest";
import { SERVER_LIMITS } from "../limits.ts";
import type { Store } from "../store.ts";

const COMMAND_TIMEOUT_MS = 2000;
const LARGE_CHARACTERS = 1024;

const COUNT = `local total = redis.call("INCRBY", KEYS[1], ARGV[2])
if redis.call("PTTL", KEYS[1]) < 0 then redis.call("PEXPIRE", KEYS[1], ARGV[1]) end
return { total, redis.call("PTTL", KEYS[1]) }`;

export interface RedisOptions {
  /** Keeps apart the servers that share one Redis. */
  prefix?: string;
  log?: (message: string) => void;
}

/** A store that replicas share. It connects again by itself, and fails at once while Redis is down. */
export async function redisStore(
  url: string,
  { prefix = "toolweft", log }: RedisOptions = {},
): Promise<Store & { close(): void }> {
  // The URL holds a password, so no error repeats it.
  if (!/^rediss?:\/\/(?!.*%(?![\da-f]{2}))/i.test(url) || !URL.canParse(url) || /\/\/.*[/?#].*@/.test(url)) {
    throw new ToolweftError(
      "invalid-url",
      "The Redis URL must be redis://[user:password@]host:port, with a percent-encoded password.",
    );
  }
  const { Redis } = (await import("ioredis")).default as unknown as typeof import("ioredis");
  const redis = new Redis(url, {
    keyPrefix: `${prefix}:`,
    enableOfflineQueue: false,
    maxRetriesPerRequest: 0,
    commandTimeout: COMMAND_TIMEOUT_MS,
    // A Redis that stops answering counts as down, so that later calls don't wait for it.
    socketTimeout: COMMAND_TIMEOUT_MS,
  });

  let isDown = false;
  redis.on("error", (error) => {
    if (!isDown)
      log?.(
        `Redis is down (${messageOf(error)}). Approvals are refused; results and rate limits stay in this replica.`,
      );
    isDown = true;
  });
  redis.on("ready", () => {
    if (isDown) log?.("Redis is back.");
    isDown = false;
  });
  await once(redis, "ready", { signal: AbortSignal.timeout(COMMAND_TIMEOUT_MS) }).catch(() => {});

  const asked = <T>(command: Promise<T>): Promise<T> =>
    command.catch((error: unknown) => {
      throw new Error(`Redis is down or refuses (${messageOf(error)})`);
    });
  const count: Store["count"] = async (key, windowMs, amount = 1) => {
    const [total, leftMs] = (await asked(redis.eval(COUNT, 1, key, windowMs, amount))) as [number, number];
    return { total, leftMs };
  };
  return {
    count,
    get: async (key) => (await asked(redis.get(key))) ?? undefined,
    take: async (key) => (await asked(redis.getdel(key))) ?? undefined,
    async set(key, value, lifetimeMs) {
      const isLarge = value.length > LARGE_CHARACTERS;
      if (isLarge && (await count("stored", lifetimeMs, value.length)).total > SERVER_LIMITS.sharedCharacters) {
        throw new Error("Redis holds as many results as it may");
      }
      await asked(redis.set(key, value, "PX", lifetimeMs));
    },
    close: () => redis.disconnect(),
  };
}
