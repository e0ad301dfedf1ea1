import { compact, type Param } from "@toolweft/manifest";
import type { Api, ApiParameter } from "../api/model.ts";
import type { FlatSchema } from "../schemas/flat-schema.ts";
import type { RequestSchemas } from "../schemas/request-schemas.ts";
import { propertiesOf } from "../schemas/subschemas.ts";
import { withoutNull } from "../schemas/types.ts";
import { fieldEncodings } from "./body/media-types.ts";
import { described, filledIn, type Input, knownValues } from "./input.ts";
import { isTransportHeader, prescribedHeader } from "./transport-headers.ts";

/** Undefined for a header that is the transport's business. */
export function parameterInput(parameter: ApiParameter, api: Api, schemas: RequestSchemas): Input | undefined {
  const { name, in: place, required, style, explode, allowReserved, mediaType, multiSegment, encoding } = parameter;
  const param: Param = compact({ in: place, name, style, explode, allowReserved, mediaType, multiSegment });
  if (parameter.dotted) param.dotted = parameter.dotted;
  if (encoding && Object.keys(encoding).length > 0) param.encoding = fieldEncodings(encoding);
  const written = api.schemas.read(parameter.schema);
  // .NET describes a version such as 1.2.0 as an object of read-only fields.
  const isText = place === "path" && !mediaType && hasOnlyReadOnlyFields(written, schemas);
  const flat = described(isText ? api.schemas.read("string") : written, parameter.description);
  const noted = parameter.deprecated ? { ...flat, notes: { ...flat.notes, deprecated: true } } : flat;
  if (required) param.required = true;
  // Only a media type can carry null, which elsewhere leaves the parameter out.
  const schema = mediaType || !required ? noted : withoutNull(noted);
  if (isTransportHeader(param)) return prescribedHeader(param, schema, schemas);
  if (!required) return { param, schema };

  const { only, fallback = versionFor(parameter, api) } = knownValues(schema, schemas);
  if (only !== undefined) return { param: { ...param, value: only } };
  return fallback === undefined ? { param, schema } : filledIn(param, schema, fallback);
}

function hasOnlyReadOnlyFields({ shape }: FlatSchema, schemas: RequestSchemas): boolean {
  if (!shape.keywords.properties) return false;
  return Object.keys(propertiesOf(schemas.viewOf(shape).keywords)).length === 0;
}

/** Azure asks every call for the version that its description is written for. */
function versionFor({ name, in: place }: ApiParameter, { version }: Api): string | undefined {
  return name === "api-version" && place === "query" ? version : undefined;
}
