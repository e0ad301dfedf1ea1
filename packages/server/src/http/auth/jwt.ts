import { messageOf } from "@toolweft/manifest";
import { createRemoteJWKSet, customFetch, errors, type JWTPayload, type JWTVerifyGetKey, jwtVerify } from "jose";
import { LRUCache } from "lru-cache";
import type { Caller } from "../../callers/caller.ts";
import { SERVER_LIMITS } from "../../limits.ts";
import { Refusal } from "../exchange.ts";

export interface OAuthOptions {
  /** The authorization server, exactly as its tokens name it. */
  issuer: string;
  /** The server's public URL unless it is set. */
  audience?: string;
  /** Found through the issuer's metadata unless it is set. */
  jwksUrl?: string;
  /** Published for clients to ask for. */
  scopes?: string[];
  fetch?: typeof fetch;
}

const FETCH_TIMEOUT_MS = 5000;
/** A checked token is trusted this long, so that a withdrawn key soon counts. */
const RECHECK_MS = 60_000;

/** Gives a token's caller, or why it is refused. */
export function jwtVerifier(options: OAuthOptions): (token: string) => Promise<Caller | string> {
  const { issuer, audience } = options;
  const checked = new LRUCache<string, Caller>({ max: SERVER_LIMITS.callers, ttl: RECHECK_MS });
  let keys: Promise<JWTVerifyGetKey> | undefined;
  const keyFor: JWTVerifyGetKey = async (...token) => {
    keys ??= findKeys(options).catch((error: unknown) => {
      keys = undefined;
      throw error;
    });
    return (await keys)(...token);
  };

  return async (token) => {
    const known = checked.get(token);
    if (known && Number(known.claims?.exp) * 1000 > Date.now()) return known;
    try {
      const { payload } = await jwtVerify(token, keyFor, { issuer, audience, requiredClaims: ["exp"] });
      const id = payload.sub ?? payload.client_id;
      if (typeof id !== "string") return "It names no subject.";
      const caller = { id, scopes: scopesOf(payload), claims: payload, token };
      checked.set(token, caller);
      return caller;
    } catch (error) {
      if (isTokensFault(error)) return `${messageOf(error)}.`;
      // A 401 would make the client throw away a token that may be good.
      throw new Refusal(503, `The authorization server's keys cannot be fetched: ${messageOf(error)}.`, {
        "retry-after": "5",
      });
    }
  };
}

const isTokensFault = (error: unknown): boolean =>
  error instanceof errors.JOSEError &&
  !["ERR_JWKS_TIMEOUT", "ERR_JWKS_INVALID", "ERR_JOSE_GENERIC"].includes(error.code);

/** RFC 9068 has `scope`, and Entra ID and Okta have `scp`. */
function scopesOf({ scope, scp }: JWTPayload): string[] {
  return [scope ?? scp ?? []]
    .flat()
    .flatMap((names) => String(names).split(" "))
    .filter(Boolean);
}

async function findKeys({
  issuer,
  jwksUrl,
  fetch: send = (url, init) => fetch(url, init),
}: OAuthOptions): Promise<JWTVerifyGetKey> {
  const keysAt = (url: string): JWTVerifyGetKey =>
    createRemoteJWKSet(new URL(url), { [customFetch]: send, timeoutDuration: FETCH_TIMEOUT_MS });
  if (jwksUrl) return keysAt(jwksUrl);

  const { origin, pathname } = new URL(issuer);
  const path = pathname.replace(/\/$/, "");
  for (const url of [
    `${origin}/.well-known/oauth-authorization-server${path}`,
    `${origin}${path}/.well-known/openid-configuration`,
  ]) {
    const response = await send(url, { signal: AbortSignal.timeout(FETCH_TIMEOUT_MS) });
    const metadata = (await response.json().catch(() => undefined)) as
      | { issuer?: string; jwks_uri?: string }
      | undefined;
    if (!response.ok || !metadata?.jwks_uri) continue;
    if (metadata.issuer !== issuer) throw new Error(`it calls itself ${metadata.issuer}, not ${issuer}`);
    return keysAt(metadata.jwks_uri);
  }
  throw new Error(`${issuer} publishes no metadata with a jwks_uri`);
}
