import {
  type FieldEncoding,
  type JsonSchema,
  mediaEssence,
  mediaKind,
  own,
  type Param,
  setOwn,
} from "@toolweft/manifest";
import type { Api, ApiBody, ApiContent, ApiOperation } from "../api/model.ts";
import { isGoogleApi } from "../api/operations.ts";
import { asList, compact } from "../loose.ts";
import type { SchemaReader, SourceSchema } from "../schemas/flat-schema.ts";
import type { RequestSchemas } from "../schemas/request-schemas.ts";
import { branchesOf, propertiesOf } from "../schemas/subschemas.ts";
import { isCredentialField } from "./credential-inputs.ts";
import { isBytes, mapFields, withFiles } from "./form-fields.ts";
import { described, type Input } from "./input.ts";
import { type BodyForm, concreteMediaType, fieldEncodings, mediaRank } from "./media-choice.ts";
import { knownValues } from "./parameter-inputs.ts";

interface Choice {
  content: ApiContent;
  mediaType: string;
  form: BodyForm;
}

interface Payload extends Pick<Param, "binary" | "encoding"> {
  schema: SourceSchema;
}

/** `hasToken` says that a scheme sends the call's token, so that the body need not. */
export function bodyInput(
  operation: ApiOperation,
  api: Api,
  schemas: RequestSchemas,
  hasToken: boolean,
): Input | undefined {
  const body = operation.body();
  const choice = body && chooseContent(body, api);
  if (!body || !choice) return undefined;
  const mediaType = mediaTypeFromHeader(operation, choice.mediaType, api, schemas) ?? choice.mediaType;
  const { schema: source, ...wire } = payloadOf(choice, api.schemas, hasToken);
  const read = api.schemas.read(source);
  const schema = described(read, body.description);
  const param: Param = { in: "body", name: "body", mediaType, ...wire };
  if (isEmptyObject(read.shape.keywords))
    return body.required ? { param: { ...param, required: true, value: {} } } : undefined;
  return { param: body.required ? { ...param, required: true } : param, schema };
}

export function isEmptyObject(keywords: JsonSchema): boolean {
  return (
    keywords.additionalProperties === false &&
    !keywords.properties &&
    !keywords.patternProperties &&
    branchesOf(keywords).length === 0
  );
}

function chooseContent({ contents }: ApiBody, api: Api): Choice | undefined {
  const choices = contents.map((content): Choice & { rank: number } => {
    const form = formOf(content.schema, api.schemas);
    let mediaType = concreteMediaType(content.mediaType, form);
    // Google's descriptions list the types of an upload over the schema of the JSON that the same path takes.
    const isMislabelled = mediaEssence(mediaType) === "application/octet-stream" || isGoogleApi(api.baseUrl);
    if (
      form === "structure" &&
      isMislabelled &&
      mediaKind(mediaType) !== "multipart" &&
      mediaKind(mediaType) !== "form"
    ) {
      mediaType = mediaKind(mediaType) === "json" ? mediaType : "application/json";
    }
    // A form has no way to carry a file.
    const losesFiles = contents.length > 1 && mediaKind(mediaType) === "form" && hasFiles(content.schema, api.schemas);
    return { content, mediaType, form, rank: mediaRank(content.mediaType, mediaType, form) + (losesFiles ? 6 : 0) };
  });
  return choices.sort((a, b) => a.rank - b.rank)[0];
}

function formOf(source: SourceSchema, reader: SchemaReader): BodyForm {
  const { keywords } = reader.read(source).shape;
  if (isBytes(keywords)) return "bytes";
  return keywords.properties || keywords.items || branchesOf(keywords).length > 0 ? "structure" : "other";
}

function hasFiles(source: SourceSchema, reader: SchemaReader): boolean {
  return Object.values(propertiesOf(reader.read(source).shape.keywords)).some(
    (field) => withFiles(field, reader).binary,
  );
}

/** Docker says that its bytes are a tar archive only in a `Content-Type` parameter. */
function mediaTypeFromHeader(
  operation: ApiOperation,
  chosen: string,
  api: Api,
  schemas: RequestSchemas,
): string | undefined {
  const header = operation
    .parameters()
    .find(({ name, in: place }) => place === "header" && /^content-type$/i.test(name));
  if (!header) return undefined;
  const { only, fallback } = knownValues(api.schemas.read(header.schema), schemas);
  const stated = only ?? fallback;
  return typeof stated === "string" && /^[\w.+-]+\/[\w.+-]+/.test(stated) && mediaKind(stated) === mediaKind(chosen)
    ? stated
    : undefined;
}

function payloadOf({ content, mediaType, form }: Choice, reader: SchemaReader, hasToken: boolean): Payload {
  const kind = mediaKind(mediaType);
  const { shape, notes } = reader.read(content.schema);
  const { description } = notes;
  if (kind === "multipart" && (form === "bytes" || shape.keywords.type === "array")) {
    // A multipart body that is declared as only its file, like Jira's attachments, is sent as the field `file`.
    const file = { type: "string", format: "binary" };
    const schema = { description, properties: { file: form === "bytes" ? file : { items: file } }, required: ["file"] };
    return formPayload({ ...content, schema }, true, reader, hasToken);
  }
  if (kind === "multipart" || kind === "form") return formPayload(content, kind === "multipart", reader, hasToken);
  if (kind === "binary" || (kind === "json" && form === "bytes")) {
    return {
      binary: true,
      schema: { type: "string", contentEncoding: "base64", contentMediaType: mediaType, description },
    };
  }
  if (kind === "json") return { schema: hasToken ? withoutCredential(content.schema, reader) : content.schema };
  const text = { type: "string", contentMediaType: mediaType, description };
  if (form === "structure") return { schema: { ...text, contentSchema: content.schema } };
  return { schema: form === "other" && shape.keywords.type === "string" ? { ...shape.keywords, ...text } : text };
}

function formPayload(content: ApiContent, isMultipart: boolean, reader: SchemaReader, hasToken: boolean): Payload {
  const encoding: Record<string, FieldEncoding> = fieldEncodings(content.encoding);
  let schema: SourceSchema = content.schema ?? { type: "object" };
  if (hasToken) schema = withoutCredential(schema, reader);
  if (isMultipart) {
    schema = mapFields(schema, reader, (written, name) => {
      const declared = own(content.encoding, name)?.mediaType;
      // Since 3.1 a file may be a schema with no type, whose media type only its encoding gives.
      const isMedia = declared !== undefined && mediaKind(declared) === "binary";
      const isFile = (keywords: JsonSchema): boolean =>
        isBytes(keywords) ||
        (isMedia &&
          Object.keys(keywords).every((key) => key === "type") &&
          asList(keywords.type).every((type) => type === "string"));
      const { field, binary } = withFiles(written, reader, isFile);
      if (binary) setOwn(encoding, name, compact({ mediaType: own(encoding, name)?.mediaType, binary }));
      return field;
    });
  }
  const differing = Object.entries(encoding).filter(([, field]) => Object.keys(field).length > 0);
  return differing.length > 0 ? { schema, encoding: Object.fromEntries(differing) } : { schema };
}

function withoutCredential(schema: SourceSchema, reader: SchemaReader): SourceSchema {
  const { properties } = reader.read(schema).shape.keywords;
  if (!properties || !Object.hasOwn(properties, "token")) return schema;
  return mapFields(schema, reader, (field, name) =>
    isCredentialField(name, reader.read(field).notes.description) ? undefined : field,
  );
}
