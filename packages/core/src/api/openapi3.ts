import { mediaKind, type PlainObject, type Serialisation, setOwn } from "@toolweft/manifest";
import { asFlag, asObject, asText } from "../loose.ts";
import type { ApiContent, ApiParameter } from "./model.ts";
import { examplesOf, isInBody, readParameter } from "./parameters.ts";
import type { Dialect } from "./reading.ts";
import type { References } from "./references.ts";
import { serialisationOf } from "./serialisation.ts";
import { chooseServer, type ServerValues } from "./servers.ts";
import { swaggerBody } from "./swagger2.ts";

/** OpenAPI 3.0, 3.1 and 3.2. Each only adds to the one before, so one reader takes them all. */
export function openApi3(document: PlainObject, references: References, values: ServerValues): Dialect {
  const components = references.followShared(document.components);

  function contentsOf({ content }: PlainObject): ApiContent[] {
    return Object.entries(asObject(content)).map(([mediaType, written]) => {
      const fields = references.follow(written);
      // A stream's `itemSchema` describes each of its items.
      const schema = fields.schema ?? (fields.itemSchema ? { type: "array", items: fields.itemSchema } : undefined);
      return {
        mediaType,
        schema,
        encoding: encodingOf(fields, mediaType),
        examples: () => examplesOf(fields, references),
      };
    });
  }

  function parameter(fields: PlainObject): ApiParameter | undefined {
    if (isInBody(fields)) return undefined;
    const read = readParameter(fields, references);
    const [content] = fields.schema === undefined ? contentsOf(fields) : [];
    if (!content) return read;
    return { ...read, mediaType: content.mediaType, schema: content.schema ?? {}, encoding: content.encoding };
  }

  return {
    namedSchemas: references.followShared(components.schemas),
    securitySchemes: references.followShared(components.securitySchemes),
    baseUrl: chooseServer(document.servers, values),
    ownBaseUrl: ({ fields, pathItem }) =>
      chooseServer(fields.servers, values) ?? chooseServer(pathItem.servers, values),
    parameter,
    body(operation) {
      // Half-converted descriptions keep their body among the parameters.
      if (!operation.fields.requestBody) return swaggerBody(operation, document, references);
      const fields = references.follow(operation.fields.requestBody);
      const required = asFlag(fields.required) === true;
      return { required, description: asText(fields.description), contents: contentsOf(fields) };
    },
    response: (fields) => ({ description: asText(fields.description ?? fields.summary), contents: contentsOf(fields) }),
  };
}

function encodingOf({ encoding }: PlainObject, bodyType: string): Record<string, Serialisation> {
  const byField: Record<string, Serialisation> = {};
  for (const [name, written] of Object.entries(asObject(encoding))) {
    const fields = asObject(written);
    const differing = serialisationOf(fields, "query");
    // Without a style, a form's object is written as JSON, so there even the default one says something.
    const hasStyle = fields.style !== undefined || fields.explode !== undefined;
    if (hasStyle && mediaKind(bodyType) === "form" && Object.keys(differing).length === 0) differing.style = "form";
    // A stated style overrules `contentType`.
    const mediaType = fields.style === undefined ? asText(fields.contentType) : undefined;
    if (mediaType) differing.mediaType = mediaType;
    if (Object.keys(differing).length > 0) setOwn(byField, name, differing);
  }
  return byField;
}
