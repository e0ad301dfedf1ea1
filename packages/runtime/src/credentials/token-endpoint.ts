import { ToolweftError } from "@toolweft/manifest";
import type { Connection } from "../http/receive.ts";
import { httpUrl, type Server } from "../request/servers.ts";
import type { Slot } from "./choose.ts";
import { askAuthorizationServer } from "./grants.ts";

export interface EndpointSearch {
  refreshes: boolean;
  /** What a relative URL is resolved against. */
  server: Server;
  connection: Connection;
}

/** The token endpoint that the description names, directly or through OpenID Connect discovery. */
export async function describedTokenEndpoint({ name, scheme }: Slot, search: EndpointSearch): Promise<string> {
  const resolve = (url: unknown): string | undefined =>
    typeof url === "string" && url ? httpUrl(url, `${search.server.baseUrl}/`)?.href : undefined;

  let endpoint: unknown;
  if (scheme.type === "oauth2") endpoint = (search.refreshes && scheme.refreshUrl) || scheme.tokenUrl;
  const discovery = scheme.type === "openIdConnect" && resolve(scheme.openIdConnectUrl);
  if (discovery) {
    const request = { method: "GET", url: discovery, headers: { accept: "application/json" } };
    endpoint = (await askAuthorizationServer(request, search.connection)).fields.token_endpoint;
  }

  const url = resolve(endpoint);
  if (url) return url;
  throw new ToolweftError("no-token-endpoint", `The description leads to no token endpoint for "${name}".`, {
    fix: "Give one with --token-url.",
  });
}
