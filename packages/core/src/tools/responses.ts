import { compact, mediaKind, type OnProblem, once, type ResponseSpec, setOwn } from "@toolweft/manifest";
import { type ApiOperation, type ApiResponse, routeOf } from "../api/model.ts";
import { asList } from "../loose.ts";
import { type OnBrokenResponse, unlessBroken } from "../problems.ts";
import type { SourceSchema } from "../schemas/flat-schema.ts";
import type { ResponseSchemas } from "../schemas/response-schemas.ts";
import { propertiesOf } from "../schemas/subschemas.ts";

/** A broken response goes to `onBroken`, and then says nothing of its body. */
export function responsesOf(
  operation: ApiOperation,
  schemas: ResponseSchemas,
  onBroken: OnBrokenResponse,
  forHandlers = false,
): Record<string, ResponseSpec> {
  const warn: OnProblem = (problem) => onBroken(problem, `A response of ${routeOf(operation)} is ignored.`);
  const declared = Object.entries(unlessBroken(operation.responses, warn) ?? {});
  const hasSuccess = declared.some(([status]) => status.startsWith("2"));
  const specs: Record<string, ResponseSpec> = {};
  for (const [status, read] of declared) {
    const response = unlessBroken(read, warn);
    const isSuccess = status.startsWith("2") || (status === "default" && !hasSuccess);
    const spec = response ? specOf(response, isSuccess, schemas) : {};
    if (response && forHandlers)
      Object.assign(
        spec,
        unlessBroken(() => detailsOf(response, spec, schemas), warn),
      );
    specs[status] = spec;
  }
  return specs;
}

function specOf({ contents }: ApiResponse, isSuccess: boolean, schemas: ResponseSchemas): ResponseSpec {
  if (contents.length === 0) return {};
  const spec: ResponseSpec = { mediaTypes: contents.map(({ mediaType }) => mediaType) };
  const described = contents.filter(({ schema }) => schema !== undefined);
  const source = (described.find(({ mediaType }) => mediaKind(mediaType) === "json") ?? described[0])?.schema;
  if (source === undefined) return spec;
  const flags = isSuccess ? pinnedFlags(source, schemas) : undefined;
  if (flags) spec.flags = flags;
  // No call needs the schema, which is by far the costliest part.
  return Object.defineProperty(spec, "schema", { enumerable: true, get: once(() => schemas.write(source)) });
}

/** What only the one who answers has to know. */
function detailsOf(
  { contents, headers }: ApiResponse,
  { schema }: ResponseSpec,
  { write }: ResponseSchemas,
): ResponseSpec {
  const others = contents
    .map(({ mediaType, schema: source }) => [mediaType, source === undefined ? {} : write(source)] as const)
    .filter(([, other]) => JSON.stringify(other) !== JSON.stringify(schema ?? {}));
  const named = (headers?.() ?? [])
    .filter(({ name }) => !/^content-(type|length)$/i.test(name))
    .map(
      ({ name, required, schema: source }) =>
        [name, compact({ schema: write(source), required: required || undefined })] as const,
    );
  return compact({
    otherSchemas: others.length > 0 ? Object.fromEntries(others) : undefined,
    headers: named.length > 0 ? Object.fromEntries(named) : undefined,
  });
}

function pinnedFlags(source: SourceSchema, { read }: ResponseSchemas): Record<string, boolean> | undefined {
  const flags: Record<string, boolean> = {};
  for (const [name, property] of Object.entries(propertiesOf(read(source).shape.keywords))) {
    const { keywords } = read(property).shape;
    const [only, ...others] = asList(keywords.const ?? keywords.enum);
    if (typeof only === "boolean" && others.length === 0) setOwn(flags, name, only);
  }
  return Object.keys(flags).length > 0 ? flags : undefined;
}
