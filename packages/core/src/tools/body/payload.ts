import { compact, type JsonSchema, mediaKind, own, type Param, setOwn } from "@toolweft/manifest";
import type { ApiContent } from "../../api/model.ts";
import type { SchemaReader, SourceSchema } from "../../schemas/flat-schema.ts";
import type { Choice } from "./choose-content.ts";
import { isBytes, mapFields, withFiles } from "./form-fields.ts";
import { fieldEncodings, isConcrete } from "./media-types.ts";

/** What the `body` argument looks like, and how it becomes bytes. */
export interface Payload extends Pick<Param, "binary" | "offered" | "encoding"> {
  schema: SourceSchema;
}

const FILE = { type: "string", format: "binary" };

export function payloadOf(choice: Choice, about: string | undefined, reader: SchemaReader): Payload {
  const { content, mediaType, form, offered = [] } = choice;
  const kind = mediaKind(mediaType);
  if (kind === "json" && form !== "bytes") return { schema: content.schema };
  if (kind === "form") return withEncoding(content.schema, fieldEncodings(content.encoding), reader);

  const { shape, notes } = reader.read(content.schema);
  const { description } = notes;
  if (kind === "multipart") {
    const { type } = shape.keywords;
    const isFile = form === "bytes" || type === "string";
    if (!isFile && type !== "array") return multipartPayload(content, reader);
    // A body that is declared as only its file, like Jira's attachments, sends it as the field `file`.
    const properties = { file: isFile ? FILE : { items: FILE } };
    return multipartPayload({ ...content, schema: { description, properties, required: ["file"] } }, reader);
  }

  const text = { type: "string", contentMediaType: mediaType, description };
  if (kind === "binary" && staysBase64(shape.keywords, `${description} ${about}`)) {
    return { schema: { ...text, contentEncoding: "base64" } };
  }
  if (kind === "binary" || kind === "json") {
    const hasChoice = offered.length > 1 || !offered.every(isConcrete);
    return hasChoice
      ? { binary: true, offered, schema: typedBytes(offered, description) }
      : { binary: true, schema: { ...text, contentEncoding: "base64" } };
  }
  if (form === "structure") return { schema: { ...text, contentSchema: content.schema } };
  return { schema: form === "other" && shape.keywords.type === "string" ? { ...shape.keywords, ...text } : text };
}

/** Generators write `format: byte` for any raw body, so words must say that base64 is meant, as Spotify's do. */
function staysBase64({ format, contentEncoding }: JsonSchema, words: string): boolean {
  return (format === "byte" || contentEncoding === "base64") && /base[ -]?64/i.test(words);
}

/** Bytes that may say which of several types they are. */
function typedBytes(offered: string[], description: unknown): JsonSchema {
  const choice = offered.every(isConcrete) ? { enum: offered } : { description: offered.join(", ") };
  const properties = { base64: { type: "string" }, contentType: { type: "string", ...choice } };
  return { type: ["string", "object"], contentEncoding: "base64", description, properties, required: ["base64"] };
}

function multipartPayload(content: ApiContent, reader: SchemaReader): Payload {
  const encoding = fieldEncodings(content.encoding);
  const schema = mapFields(content.schema, reader, (written, name) => {
    // A bare schema is a file when its encoding says so, or its name, as with Stripe's uploads.
    const declared = own(content.encoding, name)?.mediaType;
    const isImplied = declared
      ? mediaKind(declared) === "binary"
      : name === "file" && !/\b(url|id|name|path)\b/i.test(reader.read(written).notes.description?.split(".")[0] ?? "");
    const isFile = (keywords: JsonSchema): boolean => isBytes(keywords) || (isImplied && isBare(keywords));
    const { field, binary } = withFiles(written, reader, isFile);
    if (binary) setOwn(encoding, name, compact({ mediaType: own(encoding, name)?.mediaType, binary }));
    return field;
  });
  return withEncoding(schema, encoding, reader);
}

function isBare({ type = "string", ...constraints }: JsonSchema): boolean {
  return type === "string" && Object.keys(constraints).length === 0;
}

function withEncoding(fields: SourceSchema, encoding: NonNullable<Param["encoding"]>, reader: SchemaReader): Payload {
  const { shape, notes } = reader.read(fields);
  const schema = Object.keys(shape.keywords).length > 0 ? fields : { type: "object", description: notes.description };
  const differing = Object.entries(encoding).filter(([, field]) => Object.keys(field).length > 0);
  return differing.length > 0 ? { schema, encoding: Object.fromEntries(differing) } : { schema };
}
