import { ToolweftError } from "@toolweft/manifest";
import type { CredentialsHook } from "./caller.ts";

/** Takes each caller's credential for the API from a header of their request. `scheme` is a key of `credentials`. */
export function credentialFromHeader(header: string, scheme = "API_KEY"): CredentialsHook {
  if (/^(authorization|cookie)$/i.test(header)) {
    throw new ToolweftError(
      "invalid-option",
      `${header} signs a caller in to this server, so it is not passed on to the API.`,
      {
        fix: "Name a header of its own, such as X-Api-Key.",
      },
    );
  }
  return (_caller, headers) => ({ [scheme]: headers.get(header.toLowerCase()) ?? undefined });
}

export interface TokenExchange {
  tokenUrl: string;
  clientId: string;
  clientSecret?: string;
  /** Names the API to the authorization server. */
  audience?: string;
  scopes?: string[];
  /** A key of `credentials`. */
  scheme?: string;
}

/** Trades each caller's token for one that is meant for the API, by RFC 8693. */
export function tokenExchange({ scheme = "API_KEY", ...client }: TokenExchange): CredentialsHook {
  return ({ token }) => (token ? { [scheme]: { ...client, subjectToken: token } } : undefined);
}
