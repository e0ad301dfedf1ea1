import { estimateTokens } from "@toolweft/manifest";
import { describe, expect, test } from "vitest";
import {
  bodyOf,
  connect,
  describeApi,
  integer,
  listOf,
  loopback,
  objectOf,
  oneOperation,
  parameter,
  sendJson,
  string,
  textOf,
} from "./support.ts";

const SEARCH_TOOLS = ["search_tools", "describe_tool", "call_read_tool", "call_write_tool", "read_resource"];
const many = (count, operation = {}) =>
  Object.fromEntries(Array.from({ length: count }, (_, at) => [`GET /shelf${at}`, operation]));
const fields = (count, schema) =>
  objectOf(Object.fromEntries(Array.from({ length: count }, (_, at) => [`field_${at}`, schema(at)])));

const invoice = objectOf({ id: integer, lines: listOf(objectOf({ sku: string })) });
const billing = describeApi({
  "GET /invoices/{id}": {
    operationId: "getInvoice",
    summary: "Get an invoice",
    parameters: [parameter("path", "id", integer)],
    responses: { 200: { description: "", content: { "application/json": { schema: invoice }, "text/csv": {} } } },
  },
  "POST /invoices": { operationId: "createInvoice", summary: "Create an invoice", requestBody: bodyOf(invoice) },
});

async function searching() {
  const api = await loopback((response) => sendJson(response, { id: 1, lines: [{ sku: "a" }] }));
  return { api, ...(await connect(billing, { url: api.url, mode: "search" })) };
}

test("auto lists up to 64 tools and 20,000 tokens, and says why it searches beyond", async () => {
  const said = [];
  const namesOf = async (operations) =>
    (await connect(describeApi(operations), { log: (message) => said.push(message) })).names();
  expect(await namesOf(many(64))).toHaveLength(65);
  expect(await namesOf(many(65))).toEqual(SEARCH_TOOLS);
  const wide = { parameters: Array.from({ length: 400 }, (_, at) => parameter("query", `filter_by_field_${at}`)) };
  expect(await namesOf(many(10, wide))).toEqual(SEARCH_TOOLS);
  expect(said).toEqual([
    expect.stringContaining("65 tools are more than 64"),
    expect.stringContaining("more than 20000"),
  ]);
});

test("a tool is found, described and called", async () => {
  const { call, api } = await searching();
  const { results } = (await call("search_tools", { query: "show me an invoice", limit: 1 })).structuredContent;
  expect(results).toEqual([{ name: "get_invoice", route: "GET /invoices/{id}", description: "Get an invoice" }]);

  expect((await call("describe_tool", { name: "get_invoice" })).structuredContent).toMatchObject({
    callWith: "call_read_tool",
    inputSchema: { required: ["id"] },
    response: "{id, lines:[{sku}]}",
    mediaTypes: ["application/json", "text/csv"],
  });

  const result = await call("call_read_tool", {
    name: "get_invoice",
    arguments: '{"id":1}',
    select: "$.lines[*].sku",
    accept: "text/csv",
  });
  expect([textOf(result), api.requests[0].url, api.requests[0].headers.accept]).toEqual([
    '["a"]',
    "/invoices/1",
    "text/csv",
  ]);
});

test.each([
  ["call_read_tool", { name: "create_invoice" }, "Call it with call_write_tool"],
  ["call_write_tool", { name: "create_invoices" }, 'Did you mean "create_invoice"'],
  ["call_write_tool", { name: "create_invoice", select: "$[" }, '"select" cannot be used'],
  ["call_write_tool", { name: "create_invoice", body: {} }, 'no argument "body"'],
  ["call_write_tool", { name: "create_invoice", accept: "a\r\nb: c" }, "line break"],
])("%s refuses %j before it sends anything", async (tool, input, cause) => {
  const { call, api } = await searching();
  const result = await call(tool, input);
  expect([result.isError, textOf(result), api.requests]).toEqual([true, expect.stringContaining(cause), []]);
});

test("select loses nothing of a write's answer", async () => {
  const { call } = await searching();
  const missed = await call("call_write_tool", { name: "create_invoice", select: "$.number" });
  expect([missed.isError, missed.structuredContent.id]).toEqual([undefined, 1]);

  const [uri] = /result:\/\/\w+/.exec(
    textOf(await call("call_write_tool", { name: "create_invoice", select: "$.id" })),
  );
  expect(JSON.parse(textOf(await call("read_resource", { uri })))).toEqual({ id: 1, lines: [{ sku: "a" }] });
});

describe("a huge schema", () => {
  async function describing(schema, rest = {}) {
    const { call } = await connect(oneOperation("POST /x", { requestBody: bodyOf(schema) }, rest), { mode: "search" });
    return async (input = {}) => {
      const result = await call("describe_tool", { name: "act", ...input });
      expect(estimateTokens(textOf(result))).toBeLessThan(2000);
      return result.structuredContent ?? textOf(result);
    };
  }

  test("opens a level at a time, through lists, choices and references", async () => {
    const rule = (at) =>
      objectOf(
        {
          kind: { const: `kind${at}` },
          settings: fields(30, (inner) => ({ ...integer, maximum: at * 100 + inner })),
          next: { $ref: "#/components/schemas/Rule" },
        },
        { required: ["kind"] },
      );
    const Rule = { oneOf: Array.from({ length: 12 }, (_, at) => rule(at)) };
    const open = await describing(objectOf({ "a.b": listOf({ $ref: "#/components/schemas/Rule" }), name: string }), {
      components: { schemas: { Rule } },
    });

    const { inputSchema, note } = await open();
    expect([inputSchema.properties.body.properties.name, note]).toEqual([string, expect.stringContaining('"path"')]);
    const path = "body.a.b[].oneOf[7].settings";
    expect(JSON.stringify(await open({ path: "body.a.b[]" }))).toContain("kind7");
    expect((await open({ path })).schema.properties.field_29.maximum).toBe(729);
    expect((await open({ path: "body.a.b.oneOf[1].next.oneOf[2].kind" })).schema.const).toBe("kind2");
    expect(await open({ path: "body.nam" })).toContain('Did you mean "name"?');
  });

  test("pages through a level that is too wide", async () => {
    const open = await describing(fields(600, (at) => ({ ...string, description: `The value of setting ${at}.` })));
    const seen = [];
    for (let offset = 0; offset >= 0;) {
      const { schema, note } = await open({ path: "body", offset });
      seen.push(...Object.keys(schema.properties));
      offset = Number(/"offset": (\d+)/.exec(note)?.[1] ?? -1);
    }
    expect(seen).toEqual(Array.from({ length: 600 }, (_, at) => `field_${at}`));
  });
});

test("for a strict host the server's own tools are closed, and take their arguments as text and null", async () => {
  const api = await loopback();
  const { client, call } = await connect(billing, { url: api.url, mode: "search", build: { host: "openai" } });
  for (const { inputSchema } of (await client.listTools()).tools) {
    expect(inputSchema).toMatchObject({ additionalProperties: false, required: Object.keys(inputSchema.properties) });
    expect(JSON.stringify(inputSchema.properties)).not.toContain('"object"');
  }
  await call("call_read_tool", { name: "get_invoice", arguments: '{"id":1}', select: null, accept: null });
  expect(api.routes()).toEqual(["GET /invoices/1"]);
});
