import { getMultipartBoundary, type MultipartPart, parseMultipart } from "@remix-run/multipart-parser";
import { messageOf, own, type Param, type PlainObject, setOwn } from "@toolweft/manifest";
import { asIs } from "../../request/encoding.ts";
import type { Pair } from "../../request/styles.ts";
import { BadRequest } from "../errors.ts";
import type { Upload } from "../types.ts";
import { readForm } from "./pairs.ts";
import { utf8In } from "./texts.ts";
import type { Values } from "./values.ts";

export function readMultipart(
  values: Values,
  schema: unknown,
  param: Param,
  bytes: Uint8Array,
  contentType: string,
): PlainObject {
  const pairs: Pair[] = [];
  const types = new Map<string, string | undefined>();
  const files = new Map<string, Upload[]>();
  for (const part of partsOf(bytes, contentType)) {
    const name = unescaped(part.name ?? "");
    const field = values.view.child(schema, name);
    const mayBeFile = !field || [field, values.view.child(field, 0)].some((one) => takesFile(values, one));
    const isFile = own(param.encoding, name)?.binary || (part.filename !== undefined && mayBeFile);
    const text = isFile ? undefined : utf8In(part.bytes);
    if (text === undefined) files.getOrInsert(name, []).push(uploadOf(part));
    else {
      pairs.push([name, text]);
      types.set(name, part.mediaType);
    }
  }

  const body = readForm(values, schema, param, { pairs, decode: asIs, typeOf: (name) => types.get(name) });
  for (const [name, uploads] of files) {
    const all = [...(types.has(name) ? [own(body, name)].flat() : []), ...uploads];
    setOwn(body, name, all.length > 1 ? all : values.best(values.view.child(schema, name), all[0], all));
  }
  return body;
}

export const takesFile = (values: Values, schema: unknown): boolean => values.view.keys(schema).includes("base64");

function partsOf(bytes: Uint8Array, contentType: string): MultipartPart[] {
  const boundary = getMultipartBoundary(contentType);
  if (!boundary) throw new BadRequest("The multipart body's Content-Type names no boundary.");
  try {
    // The body as a whole is bounded already.
    return [...parseMultipart(bytes, { boundary, maxFileSize: bytes.length, maxTotalSize: bytes.length })];
  } catch (error) {
    throw new BadRequest(`The multipart body cannot be read: ${messageOf(error)}.`);
  }
}

// The escapes that browsers use.
const unescaped = (name: string): string => name.replace(/%(22|0D|0A)/g, decodeURIComponent);

function uploadOf({ bytes, filename, headers }: MultipartPart): Upload {
  const upload: Upload = { base64: bytes.toBase64() };
  if (filename !== undefined) upload.filename = unescaped(filename);
  if (headers["content-type"]) upload.contentType = headers["content-type"];
  return upload;
}
