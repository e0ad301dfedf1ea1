import { Client } from "@modelcontextprotocol/client";
import { InMemoryTransport, McpServer } from "@modelcontextprotocol/server";
import { parseArazzo, workflowRunner } from "@toolweft/arazzo";
import { buildMcpManifest } from "@toolweft/core";
import { grants } from "@toolweft/runtime/handlers";
import { registerHandlers } from "@toolweft/server/handlers";
import { expect, test } from "vitest";
import { bodyOf, describeApi, integer, objectOf, parameter, securedBy, string, textOf } from "./support.ts";

const responses = { 200: { description: "A note", ...bodyOf(objectOf({ id: integer, text: string })) } };
const id = parameter("path", "id", integer);
const notes = describeApi(
  {
    "GET /hello": { operationId: "hello", security: [], responses },
    "GET /categories": { operationId: "categories", security: [{ oauth: ["read"] }], responses },
    "GET /notes/{id}": { operationId: "readNote", security: [{ oauth: ["read"] }], parameters: [id], responses },
    "PUT /notes/{id}": {
      operationId: "writeNote",
      security: [{ oauth: ["write"] }],
      parameters: [id],
      requestBody: bodyOf(objectOf({ text: string })),
      responses,
    },
  },
  securedBy({ oauth: { type: "oauth2", flows: {} } }),
);
const arazzo = parseArazzo(`arazzo: 1.0.1
info: { title: Copying, version: "1" }
sourceDescriptions: [{ name: notes, type: openapi, url: notes.yaml }]
workflows:
  - workflowId: copy
    steps:
      - { stepId: read, operationId: hello, outputs: { text: "$response.body#/text" } }
      - stepId: write
        operationId: writeNote
        parameters: [{ name: id, in: path, value: "2" }]
        requestBody: { contentType: application/json, payload: '{"text": "{$steps.read.outputs.text}", "admin": true}' }
        outputs: { id: "$response.body#/id" }
    outputs: { id: $steps.write.outputs.id }`);
const manifest = buildMcpManifest(notes, { forHandlers: true, arazzo });

async function clientOf(server) {
  const [near, far] = InMemoryTransport.createLinkedPair();
  const client = new Client({ name: "tests", version: "1" });
  await Promise.all([server.connect(far), client.connect(near)]);
  return client;
}

async function connectAs(caller, options = {}) {
  const calls = [];
  const noting = (text) => (who, input) =>
    calls.push([who.name, input]) && { status: 200, body: { id: input.id, text } };
  const handlers = {
    hello: noting("hi"),
    categories: noting("all"),
    readNote: noting("long ".repeat(40_000)),
    writeNote: noting(""),
  };
  const server = new McpServer({ name: "tests", version: "1" });
  server.registerTool("own", {}, () => ({ content: [{ type: "text", text: "mine" }] }));
  registerHandlers(server, manifest, () => handlers, {
    context: () => caller,
    permits: (requirements, who) => grants(requirements, { oauth: who?.scopes }),
    workflows: workflowRunner(),
    ...options,
  });
  const client = await clientOf(server);
  return {
    client,
    calls,
    names: async () => (await client.listTools()).tools.map(({ name }) => name),
    call: (name, input = {}) => client.callTool({ name, arguments: input }),
  };
}

const reader = { name: "ada", scopes: ["read"] };
const writer = { name: "bo", scopes: ["write"] };

test("permits hides tools, resources and workflows, beside the server's own tools", async () => {
  const [reading, writing] = [await connectAs(reader), await connectAs(writer)];
  expect(await reading.names()).toEqual(["own", "hello", "read_note", "read_resource"]);
  expect(await writing.names()).toEqual(["own", "copy", "hello", "write_note", "read_resource"]);
  expect(textOf(await reading.call("own"))).toBe("mine");

  for (const name of ["write_note", "copy"]) await expect(reading.call(name, { id: 1 })).rejects.toThrow(name);
  await expect(writing.client.readResource({ uri: "reference://categories" })).rejects.toThrow();
  expect([reading.calls, writing.calls]).toEqual([[], []]);
  expect((await reading.client.readResource({ uri: "reference://categories" })).contents[0].text).toBe(
    '{"text":"all"}',
  );
});

test("search finds and describes only what is permitted", async () => {
  const { call } = await connectAs(reader, { mode: "search" });
  const { results } = (await call("search_tools", { query: "note" })).structuredContent;
  expect(results.map(({ name }) => name)).toEqual(["read_note"]);
  expect((await call("describe_tool", { name: "write_note" })).isError).toBe(true);
});

test("a workflow's steps run handlers, whose input is typed and trimmed like a tool call's", async () => {
  const { call, calls } = await connectAs(writer);
  expect((await call("copy")).structuredContent).toMatchObject({ id: 2 });
  await call("write_note", { id: 2, body: { text: "hi" } });
  const written = ["bo", { id: 2, body: { text: "hi" } }];
  expect(calls).toEqual([["bo", {}], written, written]);
});

test.each([
  [undefined, "status 401"],
  [() => ({ status: 401, body: { reason: "Sign in first" } }), '{"reason":"Sign in first"}'],
  [() => ({ content: [{ type: "text", text: "Ask the owner" }] }), "Ask the owner"],
])("with no caller, noContext answers and no handler runs: %#", async (noContext, said) => {
  const { call, calls, client } = await connectAs(undefined, { noContext, permits: () => true });
  const result = await call("hello");
  expect([result.isError, textOf(result)]).toEqual([true, expect.stringContaining(said)]);
  await expect(client.readResource({ uri: "reference://categories" })).rejects.toThrow(said);
  expect(calls).toEqual([]);
});

test("an anonymous caller uses what is public, and starts no workflow that it could not finish", async () => {
  const { call, calls } = await connectAs(undefined, { anonymous: { name: "guest" }, permits: () => true });
  expect([(await call("copy")).isError, (await call("hello")).isError]).toEqual([true, undefined]);
  expect(calls).toEqual([["guest", {}]]);
});

test("a context that throws tells the model nothing, and spares the server's own tools", async () => {
  const errors = [];
  const context = () => Promise.reject(new Error("the database's password"));
  const { call } = await connectAs(undefined, { context, onError: (error) => errors.push(error) });
  expect(textOf(await call("hello"))).toBe(
    'The API answered with status 500.\n{"status":500,"detail":"The server failed."}',
  );
  expect([textOf(await call("own")), errors[0].message]).toEqual(["mine", "the database's password"]);
});

test("a result that was cut is kept for its caller's later requests, and for no one else", async () => {
  const as = (caller) => connectAs(caller, { callerId: ({ name }) => name });
  const [uri] = /result:\/\/\w+/.exec(textOf(await (await as(reader)).call("read_note", { id: 7 })));
  const read = async (caller) => (await as(caller)).call("read_resource", { uri, select: "$.id" });
  expect([textOf(await read(reader)), (await read(writer)).isError]).toEqual([expect.stringContaining("7"), true]);
});

test("two services share a server, with each name listed once and each cut result readable", async () => {
  const server = new McpServer({ name: "tests", version: "1" });
  server.registerTool("first", {}, () => ({ content: [] }));
  for (const name of ["first", "second"]) {
    const api = buildMcpManifest(describeApi({ "GET /x": { operationId: name, responses } }), { forHandlers: true });
    const handlers = { [name]: () => ({ status: 200, body: { id: name.length, text: "long ".repeat(40_000) } }) };
    registerHandlers(server, api, () => handlers, { context: () => "ada" });
  }
  server.registerTool("later", {}, () => ({ content: [{ type: "text", text: "mine" }] }));
  const client = await clientOf(server);
  const call = async (name, input = {}) => textOf(await client.callTool({ name, arguments: input }));

  const { tools } = await client.listTools();
  expect(tools.map(({ name }) => name).sort()).toEqual(["first", "later", "read_resource", "second"]);
  expect([tools.find(({ name }) => name === "first").description, await call("later")]).toEqual(["GET /x", "mine"]);
  for (const name of ["first", "second"]) {
    const [uri] = /result:\/\/\w+/.exec(await call(name));
    expect(await call("read_resource", { uri, select: "$.id" })).toBe(`${name.length}`);
  }
});
