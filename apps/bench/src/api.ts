import { fork } from "node:child_process";
import { once } from "node:events";

export interface Api {
  url: string;
  /** Runs `work`, and throws unless the API got exactly this many requests from it. */
  expecting<T>(requests: number, work: () => Promise<T>): Promise<T>;
  close(): void;
}

export async function startApi(): Promise<Api> {
  const child = fork(new URL("api-process.js", import.meta.url));
  const reply = async (): Promise<number> => (await once(child, "message"))[0];
  const count = (): Promise<number> => {
    child.send("count");
    return reply();
  };
  return {
    url: `http://127.0.0.1:${await reply()}`,
    async expecting(requests, work) {
      const before = await count();
      const result = await work();
      const made = (await count()) - before;
      if (made !== requests) throw new Error(`The API got ${made} requests instead of ${requests}.`);
      return result;
    },
    close: () => child.disconnect(),
  };
}
