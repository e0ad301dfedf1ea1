import { isObject, mediaKind, type Param } from "@toolweft/manifest";
import { toUint8Array } from "js-base64";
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
const BASE64 = /^[\w+/-]*={0,2}$/;

/** Decoders skip what is not base64, which would upload a path or plain text as garbage. */
export function decodeBytes(value: unknown, label: string): Uint8Array {
  const given = isFileArgument(value) ? value.base64 : value;
  const text = typeof given === "string" ? given.replace(DATA_URL_HEAD, "").replace(/[\r\n]/g, "") : undefined;
  if (text === undefined || !BASE64.test(text) || text.length % 4 === 1) {
    throw invalidArguments(`${label} must be the content itself, in base64. A file's path or plain text is not read.`);
  }
  return toUint8Array(text);
}
