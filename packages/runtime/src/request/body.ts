import { type BoundParam, mediaKind, percentDecoded, stringifyJson } from "@toolweft/manifest";
import { invalidArguments } from "../arguments/check.ts";
import { decodeBytes, isFileArgument, isRawBody } from "./bytes.ts";
import { textOf } from "./encoding.ts";
import { writeForm } from "./form.ts";
import { writeMultipart } from "./multipart.ts";
import { labelOf } from "./path.ts";

const OTHER_CHARSET = /charset=(?!"?utf-?8)[^;]+/i;
const OTHER_ENCODING = /^(\s*<\?xml\s[^>]{0,100}encoding\s*=\s*["'])(?!utf-?8)([\w.-]+)/i;

export function writeBody({ param, value, verbatim }: BoundParam): { contentType: string; body: string | Uint8Array } {
  const contentType = param.mediaType ?? "application/json";
  const kind = mediaKind(contentType);
  if (verbatim) return { contentType, body: kind === "xml" ? withTrueDeclaration(textOf(value)) : textOf(value) };
  if (param.binary || (isRawBody(param) && isFileArgument(value))) {
    const givenType = isFileArgument(value) && value.contentType;
    return { contentType: String(givenType || contentType), body: decodeBytes(value, labelOf(param)) };
  }
  switch (kind) {
    case "json":
      return { contentType, body: stringifyJson(value) };
    case "form":
      return { contentType, body: writeForm(value, param) };
    case "multipart":
      return writeMultipart(value, param);
    case "xml":
      if (typeof value !== "string") throw invalidArguments(`${labelOf(param)} must be a string of XML.`);
      return { contentType, body: withTrueDeclaration(value) };
    default:
      return { contentType, body: isLineDelimited(contentType, value) ? writeLines(value) : textOf(value) };
  }
}

/** Text is sent in UTF-8. Under another charset's name, its letters outside ASCII would be misread. */
export function withTrueCharset(contentType: string, body: string | Uint8Array): string {
  if (typeof body !== "string" || !OTHER_CHARSET.test(contentType)) return contentType;
  const text = mediaKind(contentType) === "form" ? percentDecoded(body) : body;
  return readsAlike(contentType, text) ? contentType : contentType.replace(OTHER_CHARSET, "charset=utf-8");
}

/** XML names its charset itself, and many servers go by that alone. */
function withTrueDeclaration(xml: string): string {
  return xml.replace(OTHER_ENCODING, (written, start: string, charset: string) =>
    readsAlike(charset, xml) ? written : `${start}UTF-8`,
  );
}

const readsAlike = (charset: string, text: string): boolean =>
  !/utf-?(16|32)/i.test(charset) && /^\p{ASCII}*$/u.test(text);

const isLineDelimited = (contentType: string, value: unknown): value is unknown[] =>
  Array.isArray(value) && /ndjson|jsonl/i.test(contentType);

const writeLines = (items: unknown[]): string => items.map((item) => `${stringifyJson(item)}\n`).join("");
