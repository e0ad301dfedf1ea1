import { validateHostHeader } from "@modelcontextprotocol/server";
import { ToolweftError } from "@toolweft/manifest";
import { Refusal } from "./exchange.ts";

export interface OriginOptions {
  /** Where clients reach the endpoint, such as `https://mcp.example.com/mcp`. */
  publicUrl?: string;
  /** Names that `Host` may hold, besides loopback and that of `publicUrl`. */
  allowedHosts?: string[];
  /** Web pages that may call the server, such as `https://app.example.com`. */
  allowedOrigins?: string[];
}

const LOOPBACK_NAMES = ["localhost", "127.0.0.1", "[::1]"];
const IP_ADDRESS = /^([\d.]+|\[[\da-f:]+\])$/;

export function namedHosts({ publicUrl, allowedHosts = [] }: OriginOptions): string[] {
  return [...(publicUrl ? [publicUrl] : []), ...allowedHosts.map((host) => `http://${host}`)].map((url) => {
    if (URL.canParse(url)) return new URL(url).hostname;
    throw new ToolweftError("invalid-option", `"${url.replace("http://", "")}" names no host.`);
  });
}

/**
 * Keeps out web pages, also those that rebind their own name to our address. An address cannot be rebound, so a server
 * that is meant for other machines takes any. The check gives the CORS headers of a page that is allowed.
 */
export function originGuard(
  options: OriginOptions,
  takesAddresses: boolean,
): (host: string | null | undefined, origin: string | null | undefined) => Record<string, string> | undefined {
  const hosts = [...LOOPBACK_NAMES, ...namedHosts(options)];
  const pages = (options.allowedOrigins ?? []).map((origin) =>
    /^https?:/.test(origin) ? new URL(origin).origin : origin,
  );
  let lastGoodHost: string | undefined;

  return (host, origin) => {
    if (!host || host !== lastGoodHost) {
      const { ok, hostname = "" } = validateHostHeader(host, hosts);
      if (!ok && !(takesAddresses && IP_ADDRESS.test(hostname))) {
        throw new Refusal(403, "This server does not answer to that Host. --public-url or --allow-host names it.");
      }
      lastGoodHost = host as string;
    }
    if (!origin || origin === `http://${host}` || origin === `https://${host}`) return undefined;
    if (!pages.includes(origin))
      throw new Refusal(403, "Pages of that Origin may not call this server. --allow-origin names one that may.");
    return {
      "access-control-allow-origin": origin,
      "access-control-expose-headers": "www-authenticate, retry-after",
      vary: "origin",
    };
  };
}
