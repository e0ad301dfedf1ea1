import type { HttpResponse } from "./calls.ts";
import type { Operation, ResponseSpec } from "./format.ts";

const utf8 = new TextDecoder();

/** The body as text, in the charset that the response names. */
export function responseText({ headers, body }: HttpResponse): string {
  const charset = /charset="?([\w-]+)/i.exec(headers["content-type"] ?? "")?.[1];
  return (charset && !/^utf-?8$/i.test(charset) ? decoderFor(charset) : utf8).decode(body);
}

function decoderFor(charset: string): TextDecoder {
  try {
    return new TextDecoder(charset);
  } catch {
    return utf8; // Servers invent labels, such as `binary`.
  }
}

/** How long `Retry-After` asks to wait, whether it holds seconds or a date. */
export function retryAfterMs({ headers }: Pick<HttpResponse, "headers">, now = Date.now()): number | undefined {
  const value = headers["retry-after"]?.trim();
  if (!value) return undefined;
  const wait = /^[\d.]+$/.test(value) ? Number(value) * 1000 : Date.parse(value) - now;
  return Number.isNaN(wait) ? undefined : Math.max(0, wait);
}

/** What the description says of a status. */
export function declaredResponse({ responses }: Operation, status: number): ResponseSpec | undefined {
  return responses[status] ?? responses[`${Math.floor(status / 100)}XX`] ?? responses.default;
}
