import { concatBytes, mediaEssence, type Param } from "@toolweft/manifest";
import { decodeBytes, type FileArgument, isFileArgument } from "./bytes.ts";
import { asIs } from "./encoding.ts";
import { type Field, fieldsOf, fieldText, hasStyle, valuesOf } from "./form.ts";
import { headerValue } from "./headers.ts";
import { writePairs } from "./styles.ts";

export interface Part {
  name: string;
  content: string | Uint8Array;
  filename?: string;
  contentType?: string;
}

export function multipartParts(value: unknown, param: Param): Part[] {
  const parts = fieldsOf(value, param).flatMap(partsOf);
  // Servers that stream an upload need its other fields first.
  return parts.sort((a, b) => Number(a.filename !== undefined) - Number(b.filename !== undefined));
}

/** `FormData` cannot give a media type to a part that is no file, so the parts are written here. */
export function writeMultipart(value: unknown, param: Param): { contentType: string; body: Uint8Array } {
  const parts = multipartParts(value, param);
  const boundary = `toolweft-${crypto.getRandomValues(new BigUint64Array(2)).join("")}`;
  const pieces = parts.flatMap((part) => [`--${boundary}\r\n${headOf(part)}\r\n\r\n`, part.content, "\r\n"]);
  const utf8 = new TextEncoder();
  const bytes = [...pieces, `--${boundary}--\r\n`].map((piece) =>
    typeof piece === "string" ? utf8.encode(piece) : piece,
  );
  return { contentType: `${mediaEssence(param.mediaType ?? "")}; boundary=${boundary}`, body: concatBytes(bytes) };
}

function partsOf(field: Field): Part[] {
  const { name, value, encoding } = field;
  if (value === null) return [];
  const holdsFile = encoding.binary || [value].flat().some(isFileArgument);
  if (!holdsFile && hasStyle(encoding)) {
    const pairs = writePairs(name, value, { ...encoding, mediaType: undefined }, asIs);
    return pairs.map(([key, content]) => ({ name: key, content }));
  }
  // A wildcard or a list of types names no type to send.
  const declaredType = /[*,]/.test(encoding.mediaType ?? "") ? undefined : encoding.mediaType;
  return valuesOf(field).map((item) => {
    if (!encoding.binary && !isFileArgument(item)) {
      const contentType = declaredType ?? (typeof item === "object" ? "application/json" : undefined);
      return { name, content: fieldText(item, encoding), contentType };
    }
    const { filename, contentType }: Partial<FileArgument> = isFileArgument(item) ? item : {};
    return {
      name,
      content: decodeBytes(item, `"${name}"`),
      filename: String(filename || name),
      contentType: String(contentType || declaredType || "application/octet-stream"),
    };
  });
}

// The escapes that browsers use.
const quoted = (text: string): string => `"${text.replace(/["\r\n]/g, encodeURIComponent)}"`;

function headOf({ name, filename, contentType }: Part): string {
  const file = filename === undefined ? "" : `; filename=${quoted(filename)}`;
  const type = contentType ? `\r\nContent-Type: ${headerValue(contentType, `The contentType of "${name}"`)}` : "";
  return `Content-Disposition: form-data; name=${quoted(name)}${file}${type}`;
}
