import Ajv from "ajv/dist/2020.js";
import { buildMcpManifest } from "../src/index.ts";

export const string = { type: "string" };
export const integer = { type: "integer" };
export const bytes = { type: "string", format: "binary" };
export const list = (items = string) => ({ type: "array", items });
export const object = (properties, rest = {}) => ({ type: "object", properties, ...rest });
export const ref = (name) => ({ $ref: `#/components/schemas/${name}` });
export const param = (place, name, schema = string, rest = {}) => ({ name, in: place, schema, ...rest });
export const body = (schema, type = "application/json", rest = {}) => ({ content: { [type]: { schema, ...rest } } });
export const openapi = (paths, rest = {}) => ({
  openapi: "3.0.3",
  info: { title: "Shop", version: "1" },
  paths,
  ...rest,
});
export const swagger = (paths, rest = {}) => ({
  swagger: "2.0",
  info: { title: "Shop", version: "1" },
  paths,
  ...rest,
});

export function build(document, options = {}) {
  const problems = [];
  const manifest = buildMcpManifest(document, { ...options, onProblem: (problem) => problems.push(problem) });
  return { ...manifest, manifest, problems, names: manifest.tools.map(({ name }) => name) };
}

/** The tool of an API with one operation. `route` reads like "GET /things". */
export function toolFor(route, fields = {}, rest = {}, version = openapi) {
  const [method, path] = route.split(" ");
  const built = build(version({ [path]: { [method.toLowerCase()]: fields } }, rest));
  const [tool] = built.tools;
  return { ...built, ...tool, ...tool?.operation, args: tool?.inputSchema.properties };
}

const ajv = new Ajv({ strict: false, validateFormats: false });

/** It throws for a schema that is invalid or that refers outside itself. */
export const compile = (schema) => ajv.compile(schema);

/** What a schema becomes as a JSON body. */
export function asBody(schema, schemas = {}) {
  const { inputSchema, problems } = toolFor("POST /x", { requestBody: body(schema) }, { components: { schemas } });
  const validate = compile(inputSchema);
  const { properties, $defs } = inputSchema;
  return { schema: properties.body, $defs, problems, accepts: (value) => validate({ body: value }) };
}
