import { expect, test } from "vitest";
import { answering, bodyOf, integer, listOf, objectOf, oneOperation, served, string, textOf } from "./support.ts";

const ref = (name) => ({ $ref: `#/components/schemas/${name}` });
const schemas = {
  user: objectOf({ id: { ...integer, readOnly: true }, name: string, password: { ...string, writeOnly: true } }),
  named: objectOf({ name: string }),
};
const components = { components: { schemas } };
const stored = { name: "a", password: "p", hash: "h" };

/** Ways for an object to take fields that it does not name. */
const OPEN = {
  "any further field": { ...schemas.user, additionalProperties: true },
  "further fields of a type": { ...schemas.user, additionalProperties: { type: ["string", "integer"] } },
  "unevaluated fields": { ...schemas.user, unevaluatedProperties: {} },
  "fields by pattern": { ...schemas.user, patternProperties: { ".": {} } },
  "an open part": { allOf: [ref("user"), { additionalProperties: true }] },
  "an open branch": {
    ...schemas.user,
    anyOf: [{ additionalProperties: { type: ["string", "integer"] } }, { required: ["other"] }],
  },
};

test.each([
  ...Object.entries(OPEN).map(([name, schema]) => [name, schema, stored, { name: "a", hash: "h" }]),
  [
    "a branch that requires what is write-only",
    { ...schemas.user, anyOf: [{ required: ["password"] }, { required: ["name"] }] },
    stored,
    { name: "a" },
  ],
  ["a free-form alternative", { anyOf: [ref("user"), { type: "object" }] }, stored, { name: "a", hash: "h" }],
  ["no further field", { ...schemas.user, additionalProperties: false }, { name: "a", password: "p" }, { name: "a" }],
  [
    "parts",
    { allOf: [ref("named"), objectOf({ boss: ref("user") })] },
    { ...stored, boss: stored },
    { name: "a", boss: { name: "a" } },
  ],
  ["null as an alternative", { oneOf: [listOf(ref("user")), { type: "null" }] }, [stored], [{ name: "a" }]],
  [
    "a tuple",
    { type: "array", prefixItems: [ref("user")], items: ref("named") },
    [stored, stored],
    [{ name: "a" }, { name: "a" }],
  ],
  [
    "inherited names",
    ref("user"),
    JSON.parse('{"name":"a","__proto__":{"hash":"h"},"constructor":"h"}'),
    { name: "a" },
  ],
  ["its own toJSON", ref("user"), { toJSON: () => stored }, { name: "a" }],
])("an answer with %s shows only what is declared, as a success and as a failure", async (_, schema, body, sent) => {
  for (const status of [200, 409]) {
    const api = oneOperation("GET /x", { responses: { [status]: answering(schema) } }, components);
    const { send, local } = served(api, { act: () => ({ status, body }) });
    expect(await (await send("/x")).text()).toBe(JSON.stringify(sent));
    expect(
      textOf(await local.callTool("act"))
        .split("\n")
        .at(-1),
    ).toBe(JSON.stringify(sent));
    expect(JSON.stringify(local.listTools())).not.toContain('"password":');
  }
});

test.each(Object.entries(OPEN))("a read-only field reaches no handler through %s", async (_, schema) => {
  for (const [inPlace, wrap] of [
    [schema, (value) => value],
    [objectOf({ a: schema, b: listOf(schema) }), (value) => ({ a: value, b: [value] })],
  ]) {
    const { post, local, inputs } = served(oneOperation("POST /x", { requestBody: bodyOf(inPlace) }, components));
    const body = wrap({ id: 1, name: "a", note: "n" });
    await post("/x", JSON.stringify(body));
    await local.callTool("act", { body });
    expect(inputs).toEqual(Array(2).fill({ body: wrap({ name: "a", note: "n" }) }));
  }
});

test("a declared header is checked in each spelling, and shows only what is declared", async () => {
  const responses = { 204: { description: "Done", headers: { "X-Owner": { schema: ref("user") } } } };
  const sending = (headers) =>
    served(oneOperation("GET /x", { responses }, components), { act: () => ({ status: 204, headers }) });
  const { send, local } = sending({ "X-Owner": stored });
  expect((await send("/x")).headers.get("x-owner")).toBe("name,a");
  expect((await local.callTool("act"))._meta.headers).toEqual({ "x-owner": "name,a" });
  expect((await sending({ "X-Owner": { name: "a" }, "x-owner": "secret" }).send("/x")).status).toBe(500);
});

test.each(["1", "9007199254740993"])("a key named __proto__ stays data, beside the number %s", async (number) => {
  const text = `{"__proto__":{"admin":true},"id":${number}}`;
  const free = { type: "object" };
  const api = oneOperation("POST /x", { requestBody: bodyOf(free), responses: { 200: answering(free) } });
  const { post } = served(api, { act: (_, { body }) => ({ status: body.admin ? 201 : 200, body }) });
  expect(await (await post("/x", text)).text()).toBe(text);
});
