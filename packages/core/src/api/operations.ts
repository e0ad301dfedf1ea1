import { memo, once, type PlainObject, setOwn } from "@toolweft/manifest";
import { asFlag, asList, asText, asTexts } from "../loose.ts";
import type { ApiOperation, ApiParameter, ApiResponse, CodeSample } from "./model.ts";
import { hasParameter, writtenParameters } from "./parameters.ts";
import type { FoundOperation } from "./path-items.ts";
import { fitToTemplate, plainPath, readPathTemplate } from "./path-template.ts";
import type { Reading } from "./reading.ts";
import { isGoogleApi } from "./servers.ts";

export function operationReader(reading: Reading): (found: FoundOperation) => ApiOperation {
  const { dialect, references } = reading;
  const parameterOf = memo(dialect.parameter);
  const templateOf = memo(readPathTemplate);
  const isGoogle = isGoogleApi(dialect.baseUrl);

  function responseOf(fields: PlainObject, found: FoundOperation): ApiResponse {
    const headers = (): ApiParameter[] =>
      Object.entries(references.follow(fields.headers)).flatMap(
        ([name, header]) => dialect.parameter({ ...references.follow(header), name, in: "header" }) ?? [],
      );
    return { ...dialect.response(fields, found), headers };
  }

  function responsesOf(found: FoundOperation): Record<string, () => ApiResponse> {
    const responses: Record<string, () => ApiResponse> = {};
    for (const [key, written] of Object.entries(references.follow(found.fields.responses))) {
      const status = /^[1-5](\d\d|xx)$/i.test(key) ? key.toUpperCase() : key === "default" && key;
      if (status)
        setOwn(
          responses,
          status,
          once(() => responseOf(references.follow(written), found)),
        );
    }
    return responses;
  }

  return (found) => {
    const { method, pathKey, pointer, fields, pathItem } = found;
    const baseUrl = dialect.ownBaseUrl(found);
    const described = fields.summary || fields.description ? fields : pathItem;
    return {
      operationId: asText(fields.operationId),
      method,
      pathKey,
      path: plainPath(pathKey),
      pointer,
      summary: asText(described.summary),
      description: asText(described.description),
      tags: asTexts(fields.tags),
      deprecated: asFlag(fields.deprecated) === true,
      hiddenBy: hiddenBy(fields) ?? hiddenBy(pathItem),
      baseUrl: baseUrl === dialect.baseUrl ? undefined : baseUrl,
      security: reading.security(fields),
      parameters: once(() => {
        const declared = writtenParameters(found, references).flatMap((written) => parameterOf(written) ?? []);
        return fitToTemplate(declared, templateOf(pathKey), isGoogle);
      }),
      hasParameter: (test) => hasParameter(found, references, test),
      body: once(() => dialect.body(found)),
      responses: once(() => responsesOf(found)),
      codeSamples: () =>
        asList(fields["x-codeSamples"] ?? fields["x-code-samples"]).flatMap((sample) =>
          codeSample(references.follow(sample)),
        ),
    };
  };
}

function hiddenBy(fields: PlainObject): string | undefined {
  if (asFlag(fields["x-internal"])) return "x-internal";
  if (asFlag(fields["x-hidden"])) return "x-hidden";
  return asFlag(fields["x-mcp"]) === false ? "x-mcp: false" : undefined;
}

function codeSample({ lang, label, source }: PlainObject): CodeSample[] {
  return typeof source === "string" ? [{ lang: asText(lang) ?? "", label: asText(label), source }] : [];
}
