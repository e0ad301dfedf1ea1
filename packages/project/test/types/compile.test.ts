import { parseArazzo } from "@toolweft/arazzo";
import { loadDescription } from "@toolweft/core/node";
import { expect, test } from "vitest";
import {
  binary,
  bodyOf,
  describeApi,
  generated,
  installed,
  integer,
  listOf,
  objectOf,
  parameter,
  string,
} from "./support.ts";

const ref = (name) => ({ $ref: `#/components/schemas/${name}` });
const answer = (schema, more = {}) => ({ description: "An answer", ...bodyOf(schema), ...more });

const pets = describeApi(
  {
    "GET /pets/{id}": {
      operationId: "getPet",
      parameters: [parameter("path", "id", integer), parameter("query", "depth", { ...integer, default: 1 })],
      responses: { 200: answer(ref("Pet")), 404: answer(ref("Failure")) },
    },
    "POST /photos": {
      operationId: "photos/add",
      requestBody: {
        required: true,
        ...bodyOf(objectOf({ file: binary }, { required: ["file"] }), "multipart/form-data"),
      },
      responses: {
        201: {
          description: "Either",
          headers: { Location: { required: true, schema: string } },
          content: { "application/json": { schema: ref("Pet") }, "image/*": { schema: binary } },
        },
        default: answer(ref("Failure")),
      },
    },
    "DELETE /pets": { operationId: "purge", "x-internal": true, responses: { 204: { description: "Gone" } } },
  },
  {
    components: {
      schemas: {
        Pet: objectOf({ name: string, friends: listOf(ref("Pet")) }, { required: ["name"] }),
        Failure: objectOf({ reason: string }, { required: ["reason"] }),
      },
    },
  },
);

const arazzo = parseArazzo(`arazzo: 1.0.1
info: { title: Visits, version: "1" }
sourceDescriptions: [{ name: pets, type: openapi, url: pets.yaml }]
workflows:
  - workflowId: visit
    inputs: { type: object, required: [id], properties: { id: { type: integer } } }
    steps: [{ stepId: get, operationId: getPet, parameters: [{ name: id, in: path, value: $inputs.id }] }]`);

const PRELUDE = `
import type { McpServer } from "@modelcontextprotocol/server";
import * as api from "./index.js";
import type { Operations, Schemas, Tools } from "./index.js";
export declare const server: McpServer;
export type User = { name: string };
export const pet: Schemas.Pet = { name: "Rex" };
export const headers = { Location: "/photos/1" };
export const tools = {
  getPet: async (user, { id, depth }) =>
    id + depth > 1 ? { status: 200, body: { name: user.name } } : { status: 404, body: { reason: "none" } },
  "photos/add": (_, { body }) =>
    body.file.base64 ? { status: 201, headers, mediaType: "image/png", body: new Uint8Array() } : { status: 422, body: { reason: "empty" } },
} satisfies Tools<User>;
export const all = { ...tools, purge: () => ({ status: 204 }) } satisfies Operations<User>;
export const context = (): User | undefined => undefined;
api.registerTools(server, () => all, { context, permits: (needs, user) => needs.length === 0 || user?.name === "ada" });
api.createFetchHandler(() => all, { context });
export const runtime = api.createRuntime();
runtime.callTool("get_pet", { id: 1 });
runtime.callTool("visit", { id: 1 });
export const name: string = api.validators.responses.getPet[200].parse({}).name;
export const id: number = api.validators.inputs.getPet.parse({}).id;
`;

const withHandler = (handler) => `({ ...tools, ${handler} }) satisfies Tools<User>;`;

/** Each mistake, with a part of what the compiler says of it. */
const MISTAKES = {
  "a missing handler": ["({ getPet: tools.getPet }) satisfies Tools<User>;", "photos/add"],
  "a stale handler": [withHandler("oldPet: tools.getPet"), "'oldPet' does not exist"],
  "a handler for HTTP that is missing": ["api.createFetchHandler(() => tools, { context });", "purge"],
  "an undeclared status": [withHandler("getPet: () => ({ status: 201, body: pet })"), "201"],
  "a success under default": [withHandler('"photos/add": () => ({ status: 200, body: { reason: "" } })'), "200"],
  "the body of another status": [withHandler("getPet: () => ({ status: 404, body: pet })"), "reason"],
  "no media type": [withHandler('"photos/add": () => ({ status: 201, headers, body: pet })'), "mediaType"],
  "a missing header": [
    withHandler('"photos/add": () => ({ status: 201, mediaType: "application/json", body: pet })'),
    "headers",
  ],
  "an unknown input": [
    withHandler("getPet: (_, input) => ({ status: 200, body: { name: input.name } })"),
    "'name' does not exist",
  ],
  "another type of caller": ["api.registerTools(server, () => tools, { context: () => 7 });", "User"],
  "an unknown tool": ['runtime.callTool("get_cat", { id: 1 });', "get_cat"],
  "a wrong argument": ['runtime.callTool("get_pet", { id: "1" });', "'string' is not assignable"],
  "no arguments": ['runtime.callTool("get_pet");', "arguments"],
  "a wrong input of a workflow": ['runtime.callTool("visit", { pet: 1 });', "'pet' does not exist"],
};

test("right handlers and calls compile, and each mistake is an error on its own line", async () => {
  const mistakes = Object.entries(MISTAKES);
  const files = { "use.ts": PRELUDE + mistakes.map(([, [code]]) => code).join("\n") };
  const errors = (await generated(pets, { arazzo, files }).compile()).split(/\n(?=\S)/);
  const placeOf = (index) => `use.ts(${PRELUDE.split("\n").length + index},`;
  for (const [index, [mistake, [, said]]] of mistakes.entries()) {
    expect(errors.filter((error) => error.startsWith(placeOf(index))).join(), mistake).toContain(said);
  }
  expect(errors.filter((error) => !mistakes.some((_, index) => error.startsWith(placeOf(index))))).toEqual([]);
});

test("hostile text stays text, and names that are reserved or collide stay distinct", async () => {
  const text = `*/ throw 1; /* \` \${1} " ' \\ \u2028 @ts-expect-error </script>`;
  const names = [
    "class",
    "Tools",
    "Schemas",
    "Uint8Array",
    "a-b",
    "a_b",
    "A.b",
    "7",
    "__proto__",
    "constructor",
    "default",
    "名",
    text,
  ];
  const fields = () =>
    objectOf(Object.fromEntries(names.map((name) => [name, { description: text, enum: [text, name] }])));
  const schemas = Object.fromEntries(names.slice(0, -1).map((name) => [name, { ...fields(), description: text }]));
  const operations = names.map((name, index) => [
    `POST /${index}`,
    {
      operationId: name,
      summary: text,
      requestBody: bodyOf(objectOf({ [text]: { ...string, pattern: "^/`\\$\\{\\*/" } }, { required: [text] })),
      responses: {
        200: answer(ref(names[index % (names.length - 1)]), { headers: { [name]: { schema: string } } }),
        400: answer(string, { content: { [`${text}/*`]: {} } }),
      },
    },
  ]);
  const twins = ["GET /a", "GET /b"].map((route) => [route, { operationId: "twin" }]);
  const project = generated(describeApi(Object.fromEntries([...operations, ...twins]), { components: { schemas } }));

  expect(await project.compile()).toBe("");
  const { validators, manifest } = await project.load("index.ts");
  expect(manifest).toEqual(project.manifest);
  expect(Object.keys(validators.inputs).sort()).toEqual([...names, "GET /a", "GET /b"].sort());
  expect(validators.inputs[text].safeParse({ body: { [text]: "/`${*/" } }).success).toBe(true);
});

test.each([
  ["no operation", {}],
  [
    "a definition that Zod's own checks never name",
    { "POST /x": { requestBody: bodyOf({ type: "object", patternProperties: { "^a": ref("Pet") } }) } },
  ],
])("the files for %s leave nothing unused", async (_, operations) => {
  expect(await generated(describeApi(operations, { components: pets.components })).compile()).toBe("");
});

test("the files for GitHub pass strict tsc", { timeout: 180_000 }, async () => {
  const project = generated(await loadDescription(installed("@octokit/openapi/generated/api.github.com.json")));
  expect(project.manifest.tools.length).toBeGreaterThan(1000);
  expect(await project.compile()).toBe("");
});
