import type { HttpResponse } from "./calls.ts";
import type { Operation, ResponseSpec } from "./format.ts";
import { mediaEssence, mediaKind } from "./media-types.ts";
import { isObject, own } from "./objects.ts";

const utf8 = new TextDecoder();
const strictUtf8 = new TextDecoder("utf-8", { fatal: true });
const UTF_16_MARKS: Record<string, string> = { "255,254": "utf-16le", "254,255": "utf-16be" };

/** The body as text, in the charset that its byte order mark or the response names. */
export function responseText(response: HttpResponse): string {
  const marked = UTF_16_MARKS[response.body.subarray(0, 2).join()];
  return (marked ? new TextDecoder(marked) : decoderFor(response, utf8)).decode(response.body);
}

const ALWAYS_BYTES = /^(image|audio|video|font)\/|\/(octet-stream|pdf|zip|gzip|x-tar)$/;

/** The body as text, unless it is bytes. `contentType` may be the description's, where the response states none. */
export function readableText(
  response: HttpResponse,
  contentType = response.headers["content-type"] ?? "",
): string | undefined {
  if (response.status >= 400) return responseText(response); // An error is meant to be read.
  const kind = mediaKind(contentType);
  // Any other unknown type may be a vendor's name for text, such as GitHub's diffs.
  if (kind === "binary" && ALWAYS_BYTES.test(mediaEssence(contentType))) return undefined;
  // Docker's log frames are valid UTF-8, and no text.
  const isInDoubt = kind === "binary" || kind === "multipart" || !response.headers["content-type"];
  try {
    const text = decoderFor(response, strictUtf8).decode(response.body);
    return isInDoubt && text.includes("\0") ? undefined : text;
  } catch {
    return undefined; // As text it would lose bytes.
  }
}

function decoderFor({ headers }: HttpResponse, usual: TextDecoder): TextDecoder {
  const charset = /charset="?([\w-]+)/i.exec(headers["content-type"] ?? "")?.[1];
  try {
    return charset && !/^utf-?8$/i.test(charset) ? new TextDecoder(charset, { fatal: usual.fatal }) : usual;
  } catch {
    return usual; // Servers invent labels, such as `binary`.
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

/** The top-level flag that a body contradicts, though the description pins it: Slack's `ok`. */
export function brokenFlag(operation: Operation, status: number, body: unknown): string | undefined {
  const flags = declaredResponse(operation, status)?.flags;
  return flags && isObject(body) ? Object.keys(flags).find((flag) => own(body, flag) === !flags[flag]) : undefined;
}
