import type { IncomingMessage, ServerResponse } from "node:http";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import type { ReadableStream } from "node:stream/web";
import { ByteCollector } from "@toolweft/manifest";
import type { McpRuntime } from "@toolweft/runtime";
import { createEndpoint, type Endpoint, type HttpOptions } from "../http/endpoint.ts";
import { returnController, takeController } from "../spare-controllers.ts";
import { asBuffer } from "./as-buffer.ts";

/** `body` is what Express's JSON parser leaves. */
export type NodeHandler = (request: IncomingMessage & { body?: unknown }, response: ServerResponse) => Promise<void>;

/** Like `createHttpHandler`, for `node:http` and Express, and several times faster there. */
export function createNodeHandler(runtime: McpRuntime, options: HttpOptions = {}): NodeHandler {
  return listenerFor(createEndpoint(runtime, options));
}

export const pathOf = ({ url = "/" }: IncomingMessage): string => url.split("?", 1)[0] as string;

export function listenerFor(endpoint: Endpoint): NodeHandler {
  return async (request, response) => {
    const { method = "GET" } = request;
    const given = request.headers as Record<string, string>;
    const controller = takeController();
    const { signal } = controller;
    const abort = (): void => controller.abort();
    let isLent = false;
    response.on("close", abort);

    const { status, headers, body } = await endpoint.serve({
      method,
      path: pathOf(request),
      signal,
      headers: { get: (name) => given[name] },
      readText: async (maxBytes) =>
        request.readableEnded ? JSON.stringify(request.body) : readText(request, maxBytes),
      toRequest() {
        isLent = true;
        return new Request(`http://${given.host}/`, { method, headers: given, signal });
      },
    });

    if (typeof body === "object") {
      response.writeHead(status, headers).flushHeaders();
      // A client that has gone is no failure.
      await pipeline(Readable.fromWeb(body as ReadableStream), response).catch(() => {});
      return;
    }
    response.off("close", abort);
    if (!isLent) returnController(controller);
    if (body) headers["content-length"] = String(Buffer.byteLength(body));
    response.writeHead(status, headers).end(body);
  };
}

function readText(request: IncomingMessage, maxBytes: number): Promise<string | undefined> {
  return new Promise((resolve, reject) => {
    const body = new ByteCollector();
    request
      .on("data", (chunk: Buffer) => {
        if (body.size <= maxBytes) body.add(chunk);
        if (body.size > maxBytes) resolve(undefined);
      })
      .on("end", () => body.size <= maxBytes && resolve(asBuffer(body.bytes()).toString()))
      .on("error", reject);
  });
}
