import { type HttpResponse, mediaEssence, mediaKind, type Param, readableText, responseText } from "@toolweft/manifest";
import type { Draft } from "../../request/draft.ts";
import { BadRequest } from "../errors.ts";
import { readMultipart, takesFile } from "./multipart.ts";
import { readForm } from "./pairs.ts";
import { decodeQuery, splitPair } from "./texts.ts";
import type { Values } from "./values.ts";

const utf8 = new TextEncoder();

export function readBody(values: Values, schema: unknown, param: Param, { headers, body = "" }: Draft): unknown {
  const { mediaType = "application/json", binary } = param;
  const kind = mediaKind(mediaType);
  const contentType = headers["content-type"];
  if (body.length === 0 && (contentType === undefined || (kind === "json" && !binary))) return undefined;

  const bytes = (): Uint8Array => (typeof body === "string" ? utf8.encode(body) : body);
  if (binary) {
    const base64 = bytes().toBase64();
    if (!takesFile(values, schema)) return base64;
    return contentType === undefined ? { base64 } : { base64, contentType };
  }
  const text = (): string => (typeof body === "string" ? body : textIn({ status: 0, headers, body }));
  if (kind === "text" || kind === "xml" || kind === "binary") return text();

  // Reading JSON out of `text/plain` would let any web page send it without asking first.
  if (contentType === undefined || mediaKind(contentType) !== kind) {
    throw new BadRequest(`The body's Content-Type must be ${mediaEssence(mediaType)}.`, 415);
  }
  if (kind === "json") return values.inMedia(schema, text(), mediaType, "The body");
  if (kind === "multipart") return readMultipart(values, schema, param, bytes(), contentType);
  return readEncodedForm(values, schema, param, text().split("&"));
}

/** A handler would store the replacement characters of a broken text for good. */
function textIn(message: HttpResponse): string {
  const text = responseText(message);
  if (!text.includes("\ufffd") || readableText(message, "text/plain") !== undefined) return text;
  throw new BadRequest("The body is not valid UTF-8.");
}

/** `application/x-www-form-urlencoded`, as a body or as the whole query. */
export function readEncodedForm(values: Values, schema: unknown, param: Param, parts: string[]): unknown {
  if (!values.view.canTake(schema, "object")) return parts.join("&");
  const pairs = parts.filter(Boolean).map((part) => splitPair(part, decodeQuery));
  return readForm(values, schema, param, { pairs, decode: decodeQuery });
}
