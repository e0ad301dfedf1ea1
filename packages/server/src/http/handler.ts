import { readRequestBody } from "@modelcontextprotocol/server";
import type { McpRuntime } from "@toolweft/runtime";
import { createEndpoint, type HttpOptions } from "./endpoint.ts";

export type HttpHandler = ((request: Request) => Promise<Response>) & { fetch(request: Request): Promise<Response> };

/** A web-standard handler for MCP, `/healthz` and the OAuth metadata. It is its own `fetch`, as workers expect. */
export function createHttpHandler(runtime: McpRuntime, options: HttpOptions = {}): HttpHandler {
  const endpoint = createEndpoint(runtime, options);
  async function handle(request: Request): Promise<Response> {
    const { method, signal } = request;
    const { host, pathname: path } = new URL(request.url);
    const { status, headers, body } = await endpoint.serve({
      method,
      path,
      signal,
      headers: { get: (name) => request.headers.get(name) ?? (name === "host" ? host : undefined) },
      async readText(maxBytes) {
        const read = await readRequestBody(request, maxBytes);
        return read.tooLarge ? undefined : read.text;
      },
      toRequest: () => new Request(request.url, { method, headers: request.headers, signal }),
    });
    return new Response(body, { status, headers });
  }
  return Object.assign(handle, { fetch: handle });
}
