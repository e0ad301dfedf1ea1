import { mediaKind, own, type PlainObject, type Serialisation, setOwn } from "@toolweft/manifest";
import { asFlag, asList, asObject, asText, asTexts } from "../loose.ts";
import type { ApiBody } from "./model.ts";
import { examplesOf, isInBody, ownSchema, placeOf, readParameter, writtenParameters } from "./parameters.ts";
import type { Dialect, WrittenOperation } from "./reading.ts";
import type { References } from "./references.ts";
import { serialisationOf } from "./serialisation.ts";
import { type ServerValues, serverUrl } from "./servers.ts";

const COLLECTION_STYLES = { ssv: "spaceDelimited", tsv: "tabDelimited", pipes: "pipeDelimited" };

export function swagger2(
  document: PlainObject,
  references: References,
  values: ServerValues,
  fetched: boolean,
): Dialect {
  function baseUrl(schemes: string[]): string | undefined {
    const template = asObject(document["x-ms-parameterized-host"]);
    const host = (asText(template.hostTemplate) ?? asText(document.host))?.replace(/\/$/, "");
    const basePath = asText(document.basePath)?.replace(/^\/?/, "/");
    if (!host) return basePath && serverUrl(basePath, {}, values);
    const variables = asList(template.parameters).map(references.followShared);
    const url = serverUrl(`${host}${basePath ?? ""}`, Object.fromEntries(variables.map((v) => [v.name, v])), values);
    if (template.useSchemePrefix === false || host.includes("://")) return url;
    // With no scheme stated, the one that fetched the description applies.
    const scheme = schemes.includes("https") ? "https:" : schemes.includes("http") ? "http:" : fetched ? "" : "https:";
    return `${scheme}//${url.replace(/^https?:\/\//, "")}`;
  }

  return {
    namedSchemas: references.followShared(document.definitions),
    securitySchemes: references.followShared(document.securityDefinitions),
    baseUrl: baseUrl(asTexts(document.schemes)),
    ownBaseUrl: ({ fields }) => (fields.schemes === undefined ? undefined : baseUrl(asTexts(fields.schemes))),
    parameter(fields) {
      if (isInBody(fields)) return undefined;
      return readParameter({ ...fields, ...collectionStyle(fields) }, references, fields);
    },
    body: (operation) => swaggerBody(operation, document, references),
    response({ description, schema, examples }, { fields }) {
      const contents = (schema ? orJson(asTexts(fields.produces ?? document.produces)) : []).map((mediaType) => ({
        mediaType,
        schema,
        encoding: {},
        examples: () => [own(asObject(examples), mediaType)].filter((example) => example !== undefined),
      }));
      return { description: asText(description), contents };
    },
  };
}

/** The body that `body` or `formData` parameters describe. */
export function swaggerBody(
  operation: WrittenOperation,
  document: PlainObject,
  references: References,
): ApiBody | undefined {
  const parameters = writtenParameters(operation, references);
  const consumes = asTexts(operation.fields.consumes ?? document.consumes);
  const body = parameters.findLast((parameter) => placeOf(parameter) === "body");
  if (!body) {
    const fields = parameters.filter(isInBody);
    return fields.length > 0 ? formBody(fields, consumes) : undefined;
  }
  const content = { schema: body.schema, encoding: {}, examples: () => examplesOf(body, references) };
  const contents = orJson(consumes).map((mediaType) => ({ mediaType, ...content }));
  return { required: asFlag(body.required) === true, description: asText(body.description), contents };
}

function formBody(fields: PlainObject[], consumes: string[]): ApiBody {
  const properties: PlainObject = {};
  const encoding: Record<string, Serialisation> = {};
  for (const field of fields) {
    setOwn(properties, String(field.name), ownSchema(field));
    const differing = serialisationOf(collectionStyle(field), "query");
    if (Object.keys(differing).length > 0) setOwn(encoding, String(field.name), differing);
  }
  const required = fields.filter((field) => asFlag(field.required)).map((field) => String(field.name));
  const hasFile = fields.some((field) => field.type === "file" || asObject(field.items).type === "file");
  const offered = consumes.filter(
    (type) => mediaKind(type) === "multipart" || (mediaKind(type) === "form" && !hasFile),
  );
  const implied = hasFile ? "multipart/form-data" : "application/x-www-form-urlencoded";
  const content = { schema: { type: "object", properties, required }, encoding, examples: () => [] };
  const contents = (offered.length > 0 ? offered : [implied]).map((mediaType) => ({ mediaType, ...content }));
  return { required: required.length > 0, contents };
}

/** `collectionFormat` in OpenAPI 3's terms. Its default, `csv`, is not OpenAPI 3's. */
function collectionStyle({ type, collectionFormat }: PlainObject): PlainObject {
  if (type !== "array") return {};
  const style = own(COLLECTION_STYLES, String(collectionFormat));
  return { style, explode: collectionFormat === "multi" };
}

function orJson(mediaTypes: string[]): string[] {
  return mediaTypes.length > 0 ? mediaTypes : ["application/json"];
}
