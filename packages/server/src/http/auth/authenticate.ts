import { getOAuthProtectedResourceMetadataUrl } from "@modelcontextprotocol/server";
import { ToolweftError } from "@toolweft/manifest";
import type { Caller, RequestHeaders } from "../../callers/caller.ts";
import { digest, shortForm } from "../../digest.ts";
import { Refusal } from "../exchange.ts";
import type { OAuthOptions } from "./jwt.ts";

export type Auth =
  | { token: string }
  | OAuthOptions
  /** A proxy in front has signed the caller in, and may name them in a header. */
  | { proxy: true; userHeader?: string }
  | ((headers: RequestHeaders) => Caller | undefined | Promise<Caller | undefined>);

type Authenticate = (headers: RequestHeaders) => Caller | Promise<Caller>;

const MIN_TOKEN_LENGTH = 16;

const invalid = (message: string): ToolweftError => new ToolweftError("invalid-option", message);

/** Tells who is calling, or throws the 401 that says how to sign in. */
export function authenticator(auth: Auth | undefined, publicUrl: string | undefined): Authenticate {
  if (!auth) return () => ({ id: "local", isShared: true });
  if (typeof auth === "function") return async (headers) => (await auth(headers)) ?? refuse("Sign in first.", []);
  if ("proxy" in auth) {
    const header = auth.userHeader?.toLowerCase();
    return async (headers) => {
      const token = bearerIn(headers);
      if (header) return { id: headers.get(header) || refuse(`The proxy did not send ${header}.`, []), token };
      return token ? { id: `proxy:${shortForm(await digest(token))}`, token } : { id: "proxy", isShared: true };
    };
  }
  if ("token" in auth) {
    if (!(auth.token?.length >= MIN_TOKEN_LENGTH))
      throw invalid(`The server's token must have at least ${MIN_TOKEN_LENGTH} characters.`);
    const caller = { id: "token", isShared: true, token: auth.token };
    return withBearer([], (token) => (isSame(token, auth.token) ? caller : "It is not this server's token."));
  }

  if (!publicUrl) throw invalid("OAuth needs the server's public URL, which tokens name as their audience.");
  const verifier = import("./jwt.ts").then(({ jwtVerifier }) =>
    jwtVerifier({ ...auth, audience: auth.audience ?? publicUrl }),
  );
  const metadata = `resource_metadata="${getOAuthProtectedResourceMetadataUrl(new URL(publicUrl))}"`;
  return withBearer([metadata], async (token) => (await verifier)(token));
}

const bearerIn = (headers: RequestHeaders): string | undefined =>
  /^Bearer +(\S+) *$/i.exec(headers.get("authorization") ?? "")?.[1];

/** `verify` gives the caller, or why there is none. */
function withBearer(
  hints: string[],
  verify: (token: string) => Caller | string | Promise<Caller | string>,
): Authenticate {
  return async (headers) => {
    const verdict = await verify(bearerIn(headers) ?? refuse("Send a bearer token in Authorization.", hints));
    return typeof verdict === "string"
      ? refuse(`The token is refused. ${verdict}`, ['error="invalid_token"', ...hints])
      : verdict;
  };
}

function refuse(message: string, hints: string[]): never {
  throw new Refusal(401, message, { "www-authenticate": `Bearer ${hints.join(", ")}`.trim() });
}

/** Takes the same time wherever the first difference is. */
function isSame(given: string, secret: string): boolean {
  let difference = given.length ^ secret.length;
  for (let at = 0; at < given.length; at++) difference |= given.charCodeAt(at) ^ secret.charCodeAt(at % secret.length);
  return difference === 0;
}
