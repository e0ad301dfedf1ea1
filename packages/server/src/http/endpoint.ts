import { isJsonContentType, ProtocolErrorCode } from "@modelcontextprotocol/server";
import { isLoopback, messageOf, parseJson, ToolweftError } from "@toolweft/manifest";
import type { McpRuntime } from "@toolweft/runtime";
import { type AccessOptions, accessFor } from "../callers/access.ts";
import { describedScopes, permitByScopes } from "../callers/scopes.ts";
import type { ServerOptions } from "../create-server.ts";
import { SERVER_LIMITS } from "../limits.ts";
import { memoryStore, withMemoryFallback } from "../store.ts";
import { createToolset } from "../toolset.ts";
import { whyUnreadable } from "../why-unreadable.ts";
import { type Auth, authenticator } from "./auth/authenticate.ts";
import { type Incoming, jsonReply, Refusal, type Reply } from "./exchange.ts";
import { namedHosts, type OriginOptions, originGuard } from "./origins.ts";
import { protocolFor } from "./protocol.ts";

export interface HttpOptions extends ServerOptions, AccessOptions, OriginOptions {
  /** Needed as soon as the server answers to a name other than loopback. */
  auth?: Auth;
  /** For each caller. */
  requestsPerMinute?: number;
  maxBodyBytes?: number;
}

export interface Endpoint {
  /** Never throws. */
  serve(incoming: Incoming): Promise<Reply>;
  close(): Promise<void>;
}

const METADATA_PATH = "/.well-known/oauth-protected-resource";

export const isSidePath = (path: string): boolean => path.endsWith("/healthz") || path.includes(METADATA_PATH);

/** Every guard, in the order in which they apply, for the web handler and for Node's server alike. */
export function createEndpoint(runtime: McpRuntime, options: HttpOptions): Endpoint {
  const { auth, publicUrl, permits, log } = options;
  const { requestsPerMinute = SERVER_LIMITS.requestsPerMinute, maxBodyBytes = SERVER_LIMITS.bodyBytes } = options;
  refuseUnsafe(options);
  const checkOrigin = originGuard(options, auth !== undefined);
  const authenticate = authenticator(auth, publicUrl);
  const accessOf = accessFor(runtime, options);
  const counters = options.store ? withMemoryFallback(options.store) : memoryStore();
  const toolset = createToolset(runtime, { ...options, hidesNames: permits !== undefined });
  const protocol = protocolFor(runtime.catalogue.server, toolset, options);

  let scopes: string[] | undefined;
  function metadata(): Reply {
    if (!auth || !("issuer" in auth)) throw new Refusal(404, "This server does not use OAuth.");
    scopes ??= auth.scopes ?? (permits === permitByScopes ? describedScopes(runtime.catalogue) : undefined);
    const resource = { resource: publicUrl, resource_name: runtime.catalogue.server.name };
    return jsonReply(200, {
      ...resource,
      authorization_servers: [auth.issuer],
      scopes_supported: scopes,
      bearer_methods_supported: ["header"],
    });
  }

  async function countRequests(caller: string, amount: number): Promise<void> {
    const { total, leftMs } = await counters.count(`rate:${caller}`, 60_000, amount);
    if (total <= requestsPerMinute) return;
    throw new Refusal(429, `That is more than the limit of ${requestsPerMinute} requests a minute.`, {
      "retry-after": String(Math.ceil(leftMs / 1000)),
    });
  }

  async function answer(incoming: Incoming): Promise<Reply> {
    const { method, path, headers } = incoming;
    if (path.includes(METADATA_PATH)) return metadata();
    if (method === "OPTIONS") {
      const asked = headers.get("access-control-request-headers") ?? "";
      return {
        status: 204,
        headers: { "access-control-allow-methods": "POST", "access-control-allow-headers": asked },
      };
    }

    const caller = await authenticate(headers);
    await countRequests(caller.id, 1);
    if (method !== "POST")
      throw new Refusal(405, "This server keeps no sessions, and takes only POST.", { allow: "POST" });
    if (!isJsonContentType(headers.get("content-type") ?? null))
      throw new Refusal(415, "Content-Type must be application/json.");

    const text =
      Number(headers.get("content-length")) > maxBodyBytes ? undefined : await incoming.readText(maxBodyBytes);
    if (text === undefined) throw new Refusal(413, `The request is larger than the limit of ${maxBodyBytes} bytes.`);
    const message = parseMessage(text);
    if (Array.isArray(message) && message.length > 1) await countRequests(caller.id, message.length - 1);
    const access = await accessOf(caller, headers);
    const traceparent = headers.get("traceparent");
    if (traceparent) access.trace = { traceparent, tracestate: headers.get("tracestate") };
    return protocol.answer(message, incoming, access);
  }

  function replyTo(error: unknown): Reply {
    if (error instanceof Refusal) return error.toReply();
    if (error instanceof ToolweftError) return new Refusal(400, error.message).toReply();
    log?.(`A request failed: ${messageOf(error)}`);
    return new Refusal(
      500,
      "The server failed. Its log says why.",
      undefined,
      ProtocolErrorCode.InternalError,
    ).toReply();
  }

  return {
    close: protocol.close,
    async serve(incoming) {
      // A load balancer asks by whatever name it has for us.
      if (incoming.path.endsWith("/healthz")) return jsonReply(200, { status: "ok" });
      try {
        const cors = checkOrigin(incoming.headers.get("host"), incoming.headers.get("origin"));
        const reply = await answer(incoming).catch(replyTo);
        return cors ? { ...reply, headers: { ...reply.headers, ...cors } } : reply;
      } catch (error) {
        return replyTo(error);
      }
    },
  };
}

function parseMessage(text: string): unknown {
  try {
    return parseJson(text);
  } catch (error) {
    throw new Refusal(400, `The request's body ${whyUnreadable(error)}.`, undefined, ProtocolErrorCode.ParseError);
  }
}

function refuseUnsafe(options: HttpOptions): void {
  const { auth } = options;
  const open = namedHosts(options).find((host) => !isLoopback(host));
  if (open && !auth) {
    throw new ToolweftError("no-authentication", `Anyone who can reach ${open} could use this server's credentials.`, {
      fix: "Give --auth-token or --issuer, or --trust-proxy if a proxy signs callers in.",
    });
  }
  if (options.permits && options.extensions?.length) {
    throw new ToolweftError(
      "invalid-option",
      "A skill is the same for every caller, so it would tell of tools that are hidden from some.",
      {
        fix: "Leave out --skill, or --require-scopes.",
      },
    );
  }
  const urls = auth && "issuer" in auth ? [auth.issuer, auth.jwksUrl ?? auth.issuer] : [];
  const plain = urls.find(
    (url) => !URL.canParse(url) || !(url.startsWith("https://") || isLoopback(new URL(url).hostname)),
  );
  if (plain !== undefined)
    throw new ToolweftError("invalid-option", `Keys must come over HTTPS, and "${plain}" is no https:// URL.`);
}
