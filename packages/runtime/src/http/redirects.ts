import type { HttpResponse } from "@toolweft/manifest";
import { keyOf } from "../request/draft.ts";
import { httpUrl } from "../request/servers.ts";
import type { OutgoingRequest } from "./transport.ts";

export interface RedirectRules {
  isRead: boolean;
  /** The credentials in the first request's query, as `name=value`. */
  queryCredentials: readonly string[];
  holdsSecret(text: string): boolean;
}

// Any other header may be a credential: one that a workflow passes on is not known as such.
const HARMLESS_HEADERS = new Set(["accept", "accept-language", "content-type", "range", "user-agent"]);

/** The request that a response redirects to, if it should be followed. */
export function redirected(
  request: OutgoingRequest,
  { status, headers: { location } }: HttpResponse,
  rules: RedirectRules,
): OutgoingRequest | undefined {
  if (location === undefined) return undefined;
  const method = methodAfter(status, request.method, rules.isRead);
  const target = method && httpUrl(location, request.url);
  if (!method || !target) return undefined;
  // Sent to its own path, a write has moved rather than happened. As a GET it would pass for done, or be done again.
  const pathOf = ({ pathname }: URL): string => pathname.replace(/\/$/, "");
  const isWrite = !rules.isRead && status !== 307 && status !== 308;
  const isOutcome = status === 303 && request.method !== "GET";
  if (isWrite && !isOutcome && pathOf(target) === pathOf(new URL(request.url))) return undefined;

  const foreign = request.foreign || target.origin !== new URL(request.url).origin;
  const body = method === request.method ? request.body : undefined;
  const headers = Object.entries(request.headers).filter(
    ([name]) => (!foreign || HARMLESS_HEADERS.has(name)) && (body !== undefined || !name.startsWith("content-")),
  );

  const pairs = target.search.slice(1).split("&").filter(Boolean);
  const query = foreign
    ? pairs.filter((pair) => !rules.queryCredentials.includes(pair) && !rules.holdsSecret(pair))
    : [...pairs, ...rules.queryCredentials.filter((credential) => !pairs.map(keyOf).includes(keyOf(credential)))];
  const url = `${target.origin}${target.pathname}${query.length > 0 ? `?${query.join("&")}` : ""}`;
  return { method, url, headers: Object.fromEntries(headers), body, foreign };
}

function methodAfter(status: number, method: string, isRead: boolean): string | undefined {
  if (status === 307 || status === 308) return method;
  if (status === 303 || (status === 302 && method === "POST")) return method === "HEAD" ? method : "GET";
  // A moved write is not followed: as a GET it would pass for done, and as itself it could hit another resource.
  return (status === 301 || status === 302) && (isRead || method === "GET") ? method : undefined;
}
