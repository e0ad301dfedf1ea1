import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { httpWire, type Wire } from "./http-wire.ts";
import { type Cost, peakMegabytes } from "./processes.ts";

export interface ListedTool {
  name: string;
  description?: string;
  inputSchema: unknown;
}

export interface CallResult {
  content: { text?: string }[];
  structuredContent?: Record<string, unknown>;
  isError?: boolean;
}

/** A bare client, which adds the same little time to every server. */
export interface BareClient {
  /** What the server tells a model before any call. */
  instructions: string;
  listTools(): Promise<ListedTool[]>;
  /** Throws for a result that is an error. */
  call(name: string, args: object): Promise<CallResult>;
  peakMegabytes(): number;
  close(): Promise<unknown>;
}

/** Starts a server, and talks to it over stdio, or over HTTP on `port`. */
export async function connect(nodeArguments: string[], port?: number): Promise<BareClient> {
  const child = spawn(process.execPath, nodeArguments, { env: {}, stdio: ["pipe", "pipe", "ignore"] });
  const waiting = new Map<number, (reply: { result?: unknown; error?: { message: string } }) => void>();
  const closed = once(child, "close");
  closed.then(() => {
    for (const settle of waiting.values()) settle({ error: { message: "The server ended." } });
  });
  const receive = (line: string): void => {
    const reply = JSON.parse(line);
    waiting.get(reply.id)?.(reply);
    waiting.delete(reply.id);
  };
  if (!port) createInterface({ input: child.stdout }).on("line", receive);
  const wire: Wire = port ? await httpWire(port, receive) : { send: (text) => child.stdin.write(`${text}\n`) };

  let lastId = 0;
  const send = (message: object): unknown => wire.send(JSON.stringify({ jsonrpc: "2.0", ...message }));
  const request = <T>(method: string, params: object): Promise<T> =>
    new Promise((resolve, reject) => {
      waiting.set(++lastId, ({ result, error }) => (error ? reject(new Error(error.message)) : resolve(result as T)));
      send({ id: lastId, method, params });
    });

  const { instructions = "" } = await request<{ instructions?: string }>("initialize", {
    protocolVersion: "2025-11-25",
    capabilities: {},
    clientInfo: { name: "bench", version: "1" },
  });
  await send({ method: "notifications/initialized" });

  async function listTools(cursor?: string): Promise<ListedTool[]> {
    const { tools, nextCursor } = await request<{ tools: ListedTool[]; nextCursor?: string }>("tools/list", { cursor });
    return nextCursor ? [...tools, ...(await listTools(nextCursor))] : tools;
  }

  return {
    instructions,
    listTools,
    async call(name, args) {
      const result = await request<CallResult>("tools/call", { name, arguments: args });
      if (result.isError) throw new Error(`${name} failed: ${result.content[0]?.text}`);
      return result;
    },
    peakMegabytes: () => peakMegabytes(`/proc/${child.pid}/status`),
    async close() {
      await wire.close?.();
      child.kill();
      return closed;
    },
  };
}

/** From the spawn of a server to an answer. */
export async function costUntil(nodeArguments: string[], ask: (client: BareClient) => Promise<unknown>): Promise<Cost> {
  const began = performance.now();
  const client = await connect(nodeArguments);
  try {
    await ask(client);
    return { ms: performance.now() - began, megabytes: client.peakMegabytes() };
  } finally {
    await client.close();
  }
}

export const firstList = (nodeArguments: string[]): Promise<Cost> =>
  costUntil(nodeArguments, async (client) => {
    if ((await client.listTools()).length === 0) throw new Error(`${nodeArguments.join(" ")} listed no tool.`);
  });
