import type { Readable, Writable } from "node:stream";
import { serveStdio as serveConnection } from "@modelcontextprotocol/server/stdio";
import type { McpRuntime } from "@toolweft/runtime";
import { createServer, type ServerOptions } from "../create-server.ts";
import { createToolset } from "../toolset.ts";
import { DirectCalls } from "./direct-calls.ts";
import { LineTransport } from "./line-transport.ts";

export interface StdioOptions extends ServerOptions {
  input?: Readable;
  output?: Writable;
}

/** Serves a runtime on standard input and output, to a host of either protocol era. */
export function serveStdio(runtime: McpRuntime, options: StdioOptions = {}): { close(): Promise<void> } {
  const { input = process.stdin, output = process.stdout, log } = options;
  const toolset = createToolset(runtime, options);
  const transport = new DirectCalls(new LineTransport(input, output), toolset);
  return serveConnection(() => createServer(runtime.catalogue.server, toolset, options), {
    transport,
    onerror: ({ message }) => log?.(message.slice(0, 300)),
  });
}
