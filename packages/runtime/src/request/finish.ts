import { type HttpRequest, setOwn } from "@toolweft/manifest";
import { type Draft, keyOf, mergeQuery } from "./draft.ts";
import { encodeStrictly } from "./encoding.ts";
import { cookieText, headerName, headerValue } from "./headers.ts";
import type { Server } from "./servers.ts";

/** A credential or a configured header, and where it goes. */
export interface Attachment {
  in: "header" | "query" | "cookie";
  name: string;
  value: string;
  /** What a preview shows in its place; absent when it is no secret. */
  masked?: string;
  /** Replaces what the draft has in that place. */
  overrides?: boolean;
}

export function isOccupied(
  { headers, query, cookies, yielding }: Draft,
  { in: place, name }: Pick<Attachment, "in" | "name">,
): boolean {
  if (place === "header") return Object.hasOwn(headers, name.toLowerCase());
  const [pairs, key] = place === "query" ? [query, encodeStrictly(name)] : [cookies, name];
  return pairs.some((pair) => keyOf(pair) === key && !yielding?.has(pair));
}

/** Without the pairs whose key a value chose, where the configuration sets that key. */
function withoutDisplacing(draft: Draft, server: Server, attachments: readonly Attachment[]): Draft {
  const { query, cookies, yielding } = draft;
  if (!yielding) return draft;
  const namesIn = (place: Attachment["in"]): string[] =>
    attachments.filter((attachment) => attachment.in === place).map(({ name }) => name);
  const without = (pairs: string[], keys: string[]): string[] =>
    pairs.filter((pair) => !(yielding.has(pair) && keys.includes(keyOf(pair))));
  return {
    ...draft,
    query: without(query, [...server.query.map(keyOf), ...namesIn("query").map(encodeStrictly)]),
    cookies: without(cookies, namesIn("cookie")),
  };
}

export const queryPairOf = ({ name, value }: Attachment): string => `${encodeStrictly(name)}=${encodeStrictly(value)}`;

export function finishRequest(given: Draft, server: Server, attachments: readonly Attachment[]): HttpRequest {
  const draft = withoutDisplacing(given, server, attachments);
  const headers = { ...draft.headers };
  const query = [...mergeQuery(server.query, draft.query)];
  const cookies = [...draft.cookies];

  for (const attachment of attachments) {
    const { in: place, name, value, masked, overrides } = attachment;
    if (!overrides && isOccupied(draft, attachment)) continue;
    const label = `The value configured for ${name}`;
    if (place === "header") setOwn(headers, headerName(name), headerValue(value, label));
    else if (place === "cookie") cookies.push(cookieText(`${name}=${value}`, label));
    else query.push(value === masked ? `${encodeStrictly(name)}=${masked}` : queryPairOf(attachment));
  }
  if (cookies.length > 0) headers.cookie = [headers.cookie ?? [], cookies].flat().join("; ");

  const url = `${server.baseUrl}${draft.path}${query.length > 0 ? `?${query.join("&")}` : ""}`;
  const { method, body } = draft;
  return body === undefined ? { method, url, headers } : { method, url, headers, body };
}
