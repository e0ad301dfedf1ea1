// Shorthand for the documents of the tests.
import { buildMcpManifest } from "@toolweft/core";
import { parseArazzo } from "../src/index.ts";

export const text = { type: "string" };
export const fields = (properties, rest = {}) => ({ type: "object", properties, ...rest });
const parameter = (place, name, rest = {}) => ({ in: place, name, required: place === "path", schema: text, ...rest });
const operation = (operationId, rest = {}) => ({ operationId, responses: { 200: { description: "Fine" } }, ...rest });
const content = (type, schema = {}) => ({ requestBody: { content: { [type]: { schema } } } });
const id = { parameters: [parameter("path", "id")] };

export const library = {
  openapi: "3.1.0",
  info: { title: "Library", version: "1" },
  servers: [{ url: "http://127.0.0.1:1" }],
  components: { securitySchemes: { card: { type: "apiKey", in: "header", name: "X-Card" } } },
  paths: {
    "/books": {
      get: operation("search", {
        parameters: [
          parameter("query", "title"),
          parameter("query", "genres", { schema: { type: "array", items: text }, explode: false }),
          parameter("header", "X-Branch"),
        ],
      }),
    },
    "/books/{id}": { get: operation("book", id), delete: operation("discard", id), put: operation("shelve", id) },
    "/hours": { get: operation("hours") },
    "/news": { get: operation("news") },
    "/account": { get: operation("account", { security: [{ card: [] }] }) },
    "/stock": { get: operation("stock", { "x-internal": true }) },
    "/login": { post: operation("login", content("application/x-www-form-urlencoded")) },
    "/loans": { post: operation("borrow", content("application/json")) },
    "/covers": { post: operation("upload", content("image/png", { type: "string", format: "binary" })) },
  },
};

export const step = (operationId, rest = {}) => ({ stepId: operationId, operationId, ...rest });
export const call = (workflowId, rest = {}) => ({ stepId: workflowId, workflowId, ...rest });
export const workflow = (workflowId, steps, rest = {}) => ({ workflowId, steps, ...rest });
export const when = (...conditions) => conditions.map((condition) => ({ condition }));
export const given = (place, name, value) => ({ in: place, name, value });
export const book = (value, rest = {}) => step("book", { parameters: [given("path", "id", value)], ...rest });
export const borrow = (payload, body = {}, rest = {}) => step("borrow", { requestBody: { payload, ...body }, ...rest });
export const retry = (rest = {}) => ({ name: "again", type: "retry", ...rest });
export const goto = (target, rest = {}) => ({ name: "jump", type: "goto", ...target, ...rest });
export const select = (type, selector, context = "$response.body") => ({ context, type, selector });

export const arazzo = (workflows, rest = {}) => ({
  arazzo: "1.1.0",
  info: { title: "Errands", version: "1" },
  sourceDescriptions: [{ name: "library", type: "openapi", url: "library.json" }],
  workflows,
  ...rest,
});

/** A document whose first workflow is the tool `main`. */
export const main = (steps, rest = {}, ...others) => arazzo([workflow("main", steps, rest), ...others]);

export function compile(document, { sources, ...options } = {}) {
  const problems = [];
  const source = parseArazzo(document, { file: "errands.yaml", ...options });
  const manifest = buildMcpManifest(library, { arazzo: source, sources, onProblem: (found) => problems.push(found) });
  return { manifest, workflows: manifest.workflows, problems: problems.filter(({ file }) => file) };
}
