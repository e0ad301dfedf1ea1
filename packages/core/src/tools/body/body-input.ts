import { mediaKind, type Param } from "@toolweft/manifest";
import type { Api, ApiOperation } from "../../api/model.ts";
import type { FlatSchema, SchemaReader, SourceSchema } from "../../schemas/flat-schema.ts";
import type { RequestSchemas } from "../../schemas/request-schemas.ts";
import { branchesOf, propertiesOf } from "../../schemas/subschemas.ts";
import { isCredentialField } from "../credential-inputs.ts";
import { described, type Input, knownValues } from "../input.ts";
import { isContentType } from "../transport-headers.ts";
import { chooseContent } from "./choose-content.ts";
import { mapFields } from "./form-fields.ts";
import { isConcrete } from "./media-types.ts";
import { payloadOf } from "./payload.ts";

interface Context {
  api: Api;
  schemas: RequestSchemas;
  /** A scheme sends the call's token, so the body need not. */
  hasToken: boolean;
}

export function bodyInput(operation: ApiOperation, context: Context): Input | undefined {
  const { api, hasToken } = context;
  const body = operation.body();
  const choice = body && chooseContent(body.contents, api);
  if (!body || !choice) return undefined;
  const stated = statedInHeader(operation, choice.mediaType, context);
  const mediaType = stated ?? choice.mediaType;
  const sent = stated ? { ...choice, mediaType, offered: [] } : choice;
  const { schema: source, ...wire } = payloadOf(sent, body.description, api.schemas);
  const schema = api.schemas.read(hasToken ? withoutCredential(source, api.schemas) : source);
  const param: Param = { in: "body", name: "body", mediaType, ...wire };
  if (body.required) param.required = true;
  if (!takesNoField(schema)) return { param, schema: described(schema, body.description) };
  return body.required ? { param: { ...param, value: {} } } : undefined;
}

function takesNoField({ shape: { keywords } }: FlatSchema): boolean {
  const hasFields = keywords.properties || keywords.patternProperties || branchesOf(keywords).length > 0;
  return keywords.additionalProperties === false && !hasFields;
}

/** Docker says that its bytes are a tar archive only in a `Content-Type` parameter. */
function statedInHeader(operation: ApiOperation, chosen: string, { api, schemas }: Context): string | undefined {
  const header = operation.parameters().find(isContentType);
  if (!header) return undefined;
  const { only, fallback } = knownValues(api.schemas.read(header.schema), schemas);
  const stated = String(only ?? fallback);
  return isConcrete(stated) && mediaKind(stated) === mediaKind(chosen) ? stated : undefined;
}

function withoutCredential(source: SourceSchema, reader: SchemaReader): SourceSchema {
  const isCredential = (field: SourceSchema, name: string): boolean =>
    isCredentialField(name, reader.read(field).notes.description);
  const { token } = propertiesOf(reader.read(source).shape.keywords);
  if (token === undefined) return source;
  return mapFields(source, reader, (field, name) => (isCredential(field, name) ? undefined : field));
}
