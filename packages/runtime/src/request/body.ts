import { type BoundParam, mediaKind, percentDecoded, stringifyJson } from "@toolweft/manifest";
import { invalidArguments } from "../arguments/check.ts";
import { decodeBytes, isFileArgument, isRawBody } from "./bytes.ts";
import { textOf } from "./encoding.ts";
import { writeForm } from "./form.ts";
import { writeMultipart } from "./multipart.ts";
import { labelOf } from "./path.ts";

const OTHER_CHARSET = /charset=(?!"?utf-?8)[^;]+/i;

export function writeBody({ param, value, verbatim }: BoundParam): { contentType: string; body: string | Uint8Array } {
  const contentType = param.mediaType ?? "application/json";
  if (verbatim) return { contentType, body: textOf(value) };
  if (param.binary || (isRawBody(param) && isFileArgument(value))) {
    const givenType = isFileArgument(value) && value.contentType;
    return { contentType: String(givenType || contentType), body: decodeBytes(value, labelOf(param)) };
  }
  switch (mediaKind(contentType)) {
    case "json":
      return { contentType, body: stringifyJson(value) };
    case "form":
      return { contentType, body: writeForm(value, param) };
    case "multipart":
      return writeMultipart(value, param);
    case "xml":
      if (typeof value !== "string") throw invalidArguments(`${labelOf(param)} must be a string of XML.`);
      return { contentType, body: value };
    default:
      return { contentType, body: isLineDelimited(contentType, value) ? writeLines(value) : textOf(value) };
  }
}

/** Text is sent in UTF-8. Under another charset's name, its letters outside ASCII would be misread. */
export function withTrueCharset(contentType: string, body: string | Uint8Array): string {
  if (typeof body !== "string" || !OTHER_CHARSET.test(contentType)) return contentType;
  const text = mediaKind(contentType) === "form" ? percentDecoded(body) : body;
  const readsAlike = !/utf-?(16|32)/i.test(contentType) && /^\p{ASCII}*$/u.test(text);
  return readsAlike ? contentType : contentType.replace(OTHER_CHARSET, "charset=utf-8");
}

const isLineDelimited = (contentType: string, value: unknown): value is unknown[] =>
  Array.isArray(value) && /ndjson|jsonl/i.test(contentType);

const writeLines = (items: unknown[]): string => items.map((item) => `${stringifyJson(item)}\n`).join("");
