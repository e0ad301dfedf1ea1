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
  { headers, query, cookies }: Draft,
  { in: place, name }: Pick<Attachment, "in" | "name">,
): boolean {
  if (place === "header") return Object.hasOwn(headers, name.toLowerCase());
  return place === "query"
    ? query.some((pair) => keyOf(pair) === encodeStrictly(name))
    : cookies.some((pair) => keyOf(pair) === name);
}

export const queryPairOf = ({ name, value }: Attachment): string => `${encodeStrictly(name)}=${encodeStrictly(value)}`;

export function finishRequest(draft: Draft, server: Server, attachments: readonly Attachment[]): HttpRequest {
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
