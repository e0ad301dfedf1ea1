import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import { type AddressInfo, isIPv6, Server, type Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { isLoopback, messageOf, ToolweftError } from "@toolweft/manifest";
import type { McpRuntime } from "@toolweft/runtime";
import { createEndpoint, type HttpOptions, isSidePath } from "../http/endpoint.ts";
import { SERVER_LIMITS } from "../limits.ts";
import { listenerFor, pathOf } from "./listener.ts";

export interface ListenOptions extends HttpOptions {
  /** Loopback unless it is set. */
  host?: string;
  /** 0 takes any free one. */
  port: number;
}

export interface HttpServer {
  url: string;
  /** Takes no new connection, and resolves when the running calls have finished. */
  close(): Promise<void>;
}

/** Longer than a proxy keeps a connection, so that it never sends a request into one that we are closing. */
const KEEP_ALIVE_MS = 125_000;
const QUIET_MS = 250;

export async function serveHttp(
  runtime: McpRuntime,
  { host = "127.0.0.1", port, ...options }: ListenOptions,
): Promise<HttpServer> {
  const name = isIPv6(host) ? `[${host}]` : host;
  const settings = { ...options, allowedHosts: [...(options.allowedHosts ?? []), name] };
  const endpointAt = (url: string) =>
    createEndpoint(runtime, { ...settings, publicUrl: options.publicUrl ?? (isLoopback(host) ? url : undefined) });
  // Unsafe settings are refused before anything listens.
  const checked = port === 0 && isLoopback(host) ? undefined : endpointAt(`http://${name}:${port}/mcp`);

  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS });
  await once(server.listen(port, host), "listening").catch((error: unknown) => {
    throw new ToolweftError("cannot-listen", `The server cannot listen on ${name}:${port}: ${messageOf(error)}.`);
  });
  const url = `http://${name}:${(server.address() as AddressInfo).port}/mcp`;
  const endpoint = await Promise.resolve()
    .then(() => checked ?? endpointAt(url))
    .catch((error: unknown) => {
      server.close();
      throw error;
    });

  const listener = listenerFor(endpoint);
  // By connection: a set that changed with each request would keep finished ones alive until a full collection.
  const answering = new Map<Socket, ServerResponse | undefined>();
  const running = (): ServerResponse[] => [...answering.values()].filter((response) => response !== undefined);
  server.on("connection", (socket) => socket.on("close", () => answering.delete(socket)));
  let isClosing = false;
  let lastActive = 0;
  server.on("request", async (request, response) => {
    if (isClosing) response.shouldKeepAlive = false;
    const path = pathOf(request);
    if (path !== "/mcp" && path !== "/mcp/" && !isSidePath(path))
      return void response.writeHead(404).end("The endpoint is at /mcp.\n");
    if (isClosing && path === "/healthz") return void response.writeHead(503).end("The server is stopping.\n");
    const { socket } = request;
    // A stream that listens for changes never ends by itself.
    if (request.headers["mcp-method"] !== "subscriptions/listen") answering.set(socket, response);
    response.on("close", () => {
      if (answering.get(socket) === response) answering.set(socket, undefined);
      if (isClosing) lastActive = Date.now();
    });
    await listener(request, response);
  });

  async function close(): Promise<void> {
    isClosing = true;
    lastActive = Date.now();
    // The HTTP server's own `close` would cut idle connections at once, while a proxy may be writing to one.
    Server.prototype.close.call(server);
    for (const response of running()) response.shouldKeepAlive = false;
    const endsAt = Date.now() + SERVER_LIMITS.stoppingMs;
    while ((running().length > 0 || Date.now() - lastActive < QUIET_MS) && Date.now() < endsAt)
      await sleep(QUIET_MS / 5);
    await endpoint.close();
    server.closeAllConnections();
    server.close();
  }
  return { url, close };
}
