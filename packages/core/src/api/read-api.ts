import { type PlainObject, ToolweftError } from "@toolweft/manifest";
import { type Description, documentKind, isDescription } from "../load/description.ts";
import { notADescription } from "../load/refusals.ts";
import { asList, asObject, asText } from "../loose.ts";
import { leftOutAs } from "../problems.ts";
import { schemaReader } from "../schemas/schema-reader.ts";
import { type Api, type ApiTag, type ReadOptions, routeOf } from "./model.ts";
import { openApi3 } from "./openapi3.ts";
import { operationReader } from "./operations.ts";
import { operationsUnder } from "./path-items.ts";
import { referencesIn } from "./references.ts";
import { readSecuritySchemes, requirementReader } from "./security.ts";
import { serverValues } from "./servers.ts";
import { swagger2 } from "./swagger2.ts";

/** Reads a `Description`, or a parsed document, which it never changes. */
export function readApi(input: unknown, options: ReadOptions = {}): Api {
  const origin: Partial<Description> = isDescription(input) ? input : { document: input };
  const { location, fetchedFrom } = origin;
  const document = checkVersion(origin.document, location);
  const problems = [...(origin.problems ?? [])];
  const references = referencesIn(document);
  const values = serverValues(options);
  const dialect =
    document.openapi === undefined
      ? swagger2(document, references, values, fetchedFrom !== undefined)
      : openApi3(document, references, values);

  const under = (section: string) => operationsUnder(section, document, references, problems);
  const found = [...under("paths"), ...under("x-ms-paths")];
  for (const webhook of [...under("webhooks"), ...under("x-webhooks")]) {
    problems.push(leftOutAs("webhook", "it is a webhook, which the API sends", routeOf(webhook), webhook.pointer));
  }

  const securitySchemes = readSecuritySchemes(dialect.securitySchemes, references, problems);
  const requirements = requirementReader(securitySchemes, references, problems);
  const isStated =
    Array.isArray(document.security) ||
    asList(document.security).length > 0 ||
    found.some(({ fields }) => asList(fields.security).length > 0);
  const byDefault = isStated ? document.security : Object.keys(securitySchemes);
  const security = (fields: PlainObject) => requirements(fields.security ?? byDefault);

  const operations = found.map(operationReader({ references, dialect, security }));

  const info = references.followShared(document.info);
  return {
    title: asText(info.title) ?? "API",
    version: asText(info.version) ?? "0",
    summary: asText(info.summary),
    description: asText(info.description),
    baseUrl: dialect.baseUrl,
    location,
    fetchedFrom,
    tags: asList(document.tags).flatMap(readTag),
    securitySchemes,
    operations,
    schemas: schemaReader(references, dialect.namedSchemas),
    problems: [...problems, ...values.unused()],
  };
}

function checkVersion(document: unknown, file: string | undefined): PlainObject {
  if (documentKind(document) !== "openapi") throw notADescription(document, file);
  const fields = asObject(document);
  const version = String(fields.openapi ?? fields.swagger);
  if (/^v?[23]\b/.test(version)) return fields;
  const fix = "Give a Swagger 2.0 or OpenAPI 3 document.";
  throw new ToolweftError("unsupported-version", `Version ${version} of the format cannot be read.`, { file, fix });
}

function readTag(written: unknown): ApiTag[] {
  const tag = asObject(written);
  const name = asText(tag.name) ?? asText(written);
  const summary = asText(tag.summary ?? tag["x-displayName"]);
  return name ? [{ name, summary, description: asText(tag.description), parent: asText(tag.parent) }] : [];
}
