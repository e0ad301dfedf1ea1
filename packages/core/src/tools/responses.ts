import { mediaKind, type OnProblem, type ResponseSpec, setOwn } from "@toolweft/manifest";
import { type ApiOperation, type ApiResponse, routeOf } from "../api/model.ts";
import { asList } from "../loose.ts";
import { once } from "../memo.ts";
import { unlessBroken } from "../problems.ts";
import type { SourceSchema } from "../schemas/flat-schema.ts";
import type { ResponseSchemas } from "../schemas/response-schemas.ts";
import { propertiesOf } from "../schemas/subschemas.ts";

/** A broken response is reported as a warning, and then says nothing of its body. */
export function responsesOf(
  operation: ApiOperation,
  schemas: ResponseSchemas,
  report: OnProblem,
): Record<string, ResponseSpec> {
  const warn: OnProblem = (problem) =>
    report({
      ...problem,
      severity: "warning",
      message: `A response of ${routeOf(operation)} is ignored. ${problem.message}`,
    });
  const declared = Object.entries(unlessBroken(operation.responses, warn) ?? {});
  const hasSuccess = declared.some(([status]) => status.startsWith("2"));
  const specs: Record<string, ResponseSpec> = {};
  for (const [status, read] of declared) {
    const response = unlessBroken(read, warn);
    const isSuccess = status.startsWith("2") || (status === "default" && !hasSuccess);
    specs[status] = response ? specOf(response, isSuccess, schemas) : {};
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

function pinnedFlags(source: SourceSchema, { read }: ResponseSchemas): Record<string, boolean> | undefined {
  const flags: Record<string, boolean> = {};
  for (const [name, property] of Object.entries(propertiesOf(read(source).shape.keywords))) {
    const { keywords } = read(property).shape;
    const [only, ...others] = asList(keywords.const ?? keywords.enum);
    if (typeof only === "boolean" && others.length === 0) setOwn(flags, name, only);
  }
  return Object.keys(flags).length > 0 ? flags : undefined;
}
