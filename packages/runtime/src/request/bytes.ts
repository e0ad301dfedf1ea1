import { isObject, mediaKind, type Param } from "@toolweft/manifest";
import { invalidArguments } from "../arguments/check.ts";

/** Bytes as an argument gives them. */
export interface FileArgument {
  base64: string;
  filename?: string;
  contentType?: string;
}

export function isFileArgument(value: unknown): value is FileArgument {
  return isObject(value) && typeof value.base64 === "string";
}

/** Whether a body has no structure of ours, so that it may be given as a `FileArgument`. */
export function isRawBody({ in: place, binary, mediaType = "application/json" }: Param): boolean {
  return place === "body" && (binary || ["text", "xml"].includes(mediaKind(mediaType)));
}

const DATA_URL_HEAD = /^data:[^,]{0,200};base64,/;
const BASE64 = /^([\w+/-]*)={0,2}$/;

/** It takes either alphabet, with or without padding, but no spaces: plain text would be uploaded as garbage. */
export function decodeBytes(value: unknown, label: string): Uint8Array {
  const given = isFileArgument(value) ? value.base64 : value;
  const text = typeof given === "string" ? given.replace(DATA_URL_HEAD, "").replace(/[\r\n]/g, "") : undefined;
  const digits = text === undefined ? undefined : BASE64.exec(text)?.[1];
  if (digits === undefined || digits.length % 4 === 1) {
    throw invalidArguments(`${label} must be the content itself, in base64. A file's path or plain text is not read.`);
  }
  return Uint8Array.fromBase64(digits.replaceAll("-", "+").replaceAll("_", "/"));
}
