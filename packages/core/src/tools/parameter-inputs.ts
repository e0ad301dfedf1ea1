import type { Param } from "@toolweft/manifest";
import type { Api, ApiParameter } from "../api/model.ts";
import { compact } from "../loose.ts";
import type { RequestSchemas } from "../schemas/request-schemas.ts";
import { withoutNull } from "../schemas/types.ts";
import { fieldEncodings } from "./body/media-types.ts";
import { described, type Input, knownValues } from "./input.ts";

const TRANSPORT_HEADER = new RegExp(
  `^(${[
    "accept|accept-charset|accept-encoding|connection|content-length|content-type|expect|host|keep-alive",
    "proxy-authorization|te|trailer|transfer-encoding|upgrade|user-agent",
    // The parts of an AWS signature.
    "x-amz-(algorithm|content-sha256|credential|date|security-token|signature|signedheaders)",
  ].join("|")})$`,
  "i",
);

/** An API may ask for its own value of these. */
const MAY_BE_PRESCRIBED = /^(accept|user-agent)$/i;

/** Undefined for a header that is the transport's business. */
export function parameterInput(parameter: ApiParameter, api: Api, schemas: RequestSchemas): Input | undefined {
  const { name, in: place, required, style, explode, allowReserved, mediaType, multiSegment, encoding } = parameter;
  const isTransport = place === "header" && TRANSPORT_HEADER.test(name);
  if (isTransport && !(required && MAY_BE_PRESCRIBED.test(name))) return undefined;

  const param: Param = compact({ in: place, name, style, explode, allowReserved, mediaType, multiSegment });
  if (encoding && Object.keys(encoding).length > 0) param.encoding = fieldEncodings(encoding);
  const flat = described(api.schemas.read(parameter.schema), parameter.description);
  const noted = parameter.deprecated ? { ...flat, notes: { ...flat.notes, deprecated: true } } : flat;
  if (!required) return { param, schema: noted };

  param.required = true;
  // Only a media type can carry null, which elsewhere leaves the parameter out.
  const schema = mediaType ? noted : withoutNull(noted);
  const { only, fallback = versionFor(parameter, api) } = knownValues(schema, schemas);
  const value = only ?? fallback;
  if (value === undefined) return isTransport && !schema.shape.keywords.pattern ? undefined : { param, schema };
  if (only !== undefined || isTransport) return { param: { ...param, value } };
  return { param: { ...param, value }, schema: { ...schema, notes: { ...schema.notes, default: value } } };
}

/** Azure asks every call for the version that its description is written for. */
function versionFor({ name, in: place }: ApiParameter, { version }: Api): string | undefined {
  return name === "api-version" && place === "query" ? version : undefined;
}
