import { createMcpHandler, McpServer } from "@modelcontextprotocol/server";
import { grants } from "@toolweft/runtime/handlers";
import { Hono } from "hono";
import { createFetchHandler } from "../generated/http.ts";
import { manifest } from "../generated/manifest.ts";
import { registerTools } from "../generated/mcp.ts";
import { shopHandlers } from "./handlers.ts";
import { type Caller, OWNER, SignIn } from "./sign-in.ts";

/** One set of handlers, as an HTTP API at `/api` and as MCP at `/mcp`. */
export function shopRoutes(): Hono {
  const handlers = shopHandlers();
  const signIn = new SignIn();

  const api = createFetchHandler<Caller>(() => handlers, {
    context: ({ request }) => signIn.callerOf(request),
    permits: grants,
    anonymous: {},
  });

  const mcp = createMcpHandler(() => {
    const { name, version } = manifest.server;
    const server = new McpServer({ name, version });
    // Only programs on this machine get here, so a host needs no credential.
    registerTools(server, () => handlers, { context: () => OWNER, permits: grants });
    return server;
  });

  return new Hono()
    .all("/api/*", ({ req }) => api(req.raw))
    .post("/oauth/token", ({ req }) => signIn.grantToken(req.raw))
    .all("/mcp", ({ req }) => mcp.fetch(req.raw));
}
