import { Client } from "@modelcontextprotocol/client";
import { InMemoryTransport, McpServer } from "@modelcontextprotocol/server";
import { buildMcpManifest, createMcpRuntime, parseArazzo, registerTools } from "toolweft";
import { expect, test } from "vitest";
import { loopback, oneOperation, securedBy, sendJson, textOf } from "./support.ts";

test("a parsed description and an Arazzo text make a workflow that runs", async () => {
  const api = await loopback((response) => sendJson(response, { id: 7 }));
  const spec = oneOperation(
    "POST /pets",
    {},
    { ...securedBy({ api_key: { type: "apiKey", in: "header", name: "key" } }), servers: [{ url: api.url }] },
  );
  const text = `
arazzo: 1.0.1
info: { title: Pets, version: "1" }
sourceDescriptions: [{ name: pets, url: ./pets.yaml, type: openapi }]
workflows:
  - workflowId: adoptPet
    inputs: { type: object, properties: { quantity: { type: integer } } }
    steps:
      - { stepId: adopt, operationId: act, outputs: { id: "$response.body#/id" } }
    outputs: { id: $steps.adopt.outputs.id }`;

  const runtime = createMcpRuntime(buildMcpManifest(spec, { arazzo: parseArazzo(text) }), {
    credentials: { api_key: "pets-secret" },
  });
  const steps = [];
  const result = await runtime.callTool(
    "adopt_pet",
    { quantity: 1 },
    { onStep: (step) => steps.push([step.stepId, step.outcome]) },
  );
  expect([result.structuredContent, steps, api.requests[0].headers.key]).toEqual([
    { id: 7 },
    [["adopt", "success"]],
    "pets-secret",
  ]);
});

test("registerTools puts an API's tools beside a server's own", async () => {
  const api = await loopback((response) => sendJson(response, "from the API"));
  const server = new McpServer({ name: "mine", version: "1" });
  registerTools(server, createMcpRuntime(buildMcpManifest(oneOperation("GET /x")), { baseUrls: api.url }));
  server.registerTool("own", {}, () => ({ content: [{ type: "text", text: "from the server" }] }));

  const [near, far] = InMemoryTransport.createLinkedPair();
  const client = new Client({ name: "tests", version: "1" });
  await Promise.all([server.connect(far), client.connect(near)]);
  expect((await client.listTools()).tools.map(({ name }) => name).slice(0, 2)).toEqual(["own", "act"]);
  expect(textOf(await client.callTool({ name: "own" }))).toBe("from the server");
  expect(textOf(await client.callTool({ name: "act" }))).toBe('"from the API"');
});
