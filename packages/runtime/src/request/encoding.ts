import { mediaKind, stringifyJson } from "@toolweft/manifest";
import { invalidArguments } from "../arguments/check.ts";

export type Encode = (text: string) => string;

export const asIs: Encode = (text) => text;

const UNRESERVED = /^[\w.~-]*$/;

/** Percent-encodes all but RFC 3986's unreserved characters. */
export const encodeStrictly: Encode = (text) => {
  if (UNRESERVED.test(text)) return text;
  try {
    return encodeURIComponent(text).replace(/[!'()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
  } catch {
    throw invalidArguments("An argument holds half of a Unicode surrogate pair, which cannot be sent.");
  }
};

/** Keeps reserved characters and existing escapes, except those that would end or split a query value. */
export const encodeQueryKeepingReserved: Encode = (text) =>
  text.replace(/[^\w.~:/?@!$'()*,;=%[\]-]+|%(?![\da-f]{2})/gi, encodeStrictly);

/** Keeps existing escapes and whatever may stand in a path. */
export const encodePathKeepingReserved: Encode = (text) =>
  text.replace(/[^\w.~:/@!$&'()*+,;=%-]+|%(?![\da-f]{2})/gi, encodeStrictly);

/** A scalar's text, or a structure's JSON. */
export function textOf(value: unknown): string {
  if (value === null) return "";
  return typeof value === "object" ? stringifyJson(value) : String(value);
}

/** A value written in a media type, for a parameter with `content` or a field of a form. */
export function textIn(mediaType: string, value: unknown): string {
  return mediaKind(mediaType) === "json" ? stringifyJson(value) : textOf(value);
}
