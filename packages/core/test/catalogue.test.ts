import { describe, expect, it } from "vitest";
import { getMcpBudget, openCatalogue, readApi } from "../src/index.ts";
import { body, build, integer, list, object, openapi, param, ref, string, toolFor } from "./helpers.ts";

const named = (...ids) =>
  openapi(Object.fromEntries(ids.map((operationId, i) => [`/p${i}/{id}`, { get: { operationId } }])));
const reasons = (problems) => problems.map(({ leftOut, code, severity }) => `${leftOut}: ${severity} ${code}`);

describe("names and texts", () => {
  it("numbers duplicates without taking another's name", () => {
    expect(build(named("getPet", "get_pet", "getPet_2", undefined, "宠物")).names).toEqual([
      "get_pet",
      "get_pet_3",
      "get_pet_2",
      "get_p3_id",
      "get_p4_id",
    ]);
  });

  it("shortens a long name the same way whatever else exists", () => {
    const [one, two] = ["One", "Two"].map((middle) => `${"veryLong".repeat(8)}${middle}${"tail".repeat(8)}`);
    const { names } = build(named(one, two, two));
    expect(new Set(names.filter((name) => name.length <= 64)).size).toBe(3);
    expect(build(named(two)).names).toEqual([names[1]]);
  });

  it.each([
    [{ summary: "Add a **new** <b>pet</b>", description: "Long." }, "Add a new pet"],
    [
      { description: "# Pets\n\n> [!NOTE]\n> Use `<owner>/*` &amp; snake_case_names." },
      "Pets Use <owner>/* & snake_case_names.",
    ],
    [{ description: `Short one. ${"word ".repeat(80)}end.` }, "Short one."],
    [{ description: "word ".repeat(80) }, `${"word ".repeat(60).trim()}…`],
    [{}, "GET /x"],
  ])("describes a tool (%#)", (fields, description) => expect(toolFor("GET /x", fields).description).toBe(description));

  it("names the server", () => {
    expect([build(named()).server.name, build(named(), { serverName: "My Pets" }).server.name]).toEqual([
      "shop",
      "my_pets",
    ]);
  });
});

describe("hints", () => {
  it.each([
    ["GET", { readOnlyHint: true, idempotentHint: true, destructiveHint: false }],
    ["POST", { readOnlyHint: false, idempotentHint: false }],
    ["PUT", { readOnlyHint: false, idempotentHint: true, destructiveHint: true }],
    ["PATCH", { readOnlyHint: false, idempotentHint: false, destructiveHint: true }],
  ])("follow the method %s", (method, hints) => expect(toolFor(`${method} /x`).annotations).toEqual(hints));

  it.each([
    ["/auth.revoke", {}, true],
    ["/#Action=RunInstances", {}, true],
    ["/x", { operationId: "Users_Delete" }, true],
    ["/logout", { operationId: "getLogout", summary: "Revokes the session" }, true],
    ["/views.push", { summary: "Push a view onto the stack" }, true],
    ["/chat.postMessage", { summary: "Sends a message" }, true],
    ["/orders/{id}/refund", { summary: "Refund order" }, true],
    ["/orders/{id}/refund", { summary: "Refund details" }, undefined],
    ["/orders/{id}/refund", {}, undefined],
    ["/orders/open", { summary: "Open orders" }, undefined],
    ["/reports/{id}/run", { operationId: "getReport", summary: "Runs the report" }, undefined],
    ["/#Action=DescribeInstances", {}, undefined],
    ["/updates/{id}", {}, undefined],
    ["/system/update", { summary: "Returns the pending update" }, undefined],
    ["/exchange_rates", {}, undefined],
  ])("tell whether GET %s writes", (path, fields, writes) => {
    const tool = toolFor(`GET ${path}`, fields);
    expect([tool.writes, tool.annotations.readOnlyHint]).toEqual([writes, !writes]);
  });

  it.each([
    ["Indicate that a step is done", "steps:execute", true],
    ["Indicate that a step is done", "steps:read", undefined],
    ["Get the settings", "settings:write", undefined],
  ])("tell whether a GET to '%s' with the scope %s writes", (summary, scope, writes) => {
    const components = { securitySchemes: { app: { type: "oauth2", flows: {} } } };
    expect(toolFor("GET /x", { summary, security: [{ app: [scope] }] }, { components }).writes).toBe(writes);
  });
});

it("gives no operation the name of one of the server's own tools", () => {
  expect(toolFor("GET /x", { operationId: "readResource" }).name).toBe("read_resource_2");
});

describe("curation", () => {
  const document = openapi(
    {
      "/a": { get: { "x-internal": true }, put: { "x-mcp": false }, post: { deprecated: true } },
      "/b": { get: { parameters: [{ in: "query" }] }, put: { requestBody: body(ref("Gone")) }, post: {}, patch: null },
      "/c": { $ref: "#/paths/~1c" },
      "/countries": { get: { operationId: "getCountries", responses: { 200: body(list()) } } },
      "/status": { get: { operationId: "status", parameters: [param("query", "q")] } },
      "/categories/{id}": { get: { operationId: "category" } },
    },
    { webhooks: { born: { post: {} } } },
  );

  it("makes each operation a tool or a resource, or reports it once", () => {
    const { names, resources, problems } = build(document);
    expect(names).toEqual(["post_b", "status", "category"]);
    expect(resources).toMatchObject([
      { uri: "reference://countries", mimeType: "application/json" },
      { uri: "reference://status" },
    ]);
    expect(reasons(problems).sort()).toEqual([
      "/c: error circular-reference",
      "GET /a: info internal",
      "GET /b: error invalid-parameter",
      "PATCH /b: error invalid-operation",
      "POST /a: info deprecated",
      "POST born: info webhook",
      "PUT /a: info internal",
      "PUT /b: error unresolved-reference",
    ]);
  });

  it("includes hidden operations on request", () => {
    expect(build(document, { includeInternal: true, includeDeprecated: true }).names.slice(0, 3)).toEqual([
      "get_a",
      "put_a",
      "post_a",
    ]);
  });

  it("converts a tool when it is first asked for, and once", () => {
    const problems = [];
    const catalogue = openCatalogue(readApi(document), { onProblem: (problem) => problems.push(problem) });
    const reports = () => problems.filter(({ leftOut }) => leftOut === "PUT /b").length;
    expect([reports(), catalogue.tool("put_b"), catalogue.tool("put_b"), reports()]).toEqual([
      0,
      undefined,
      undefined,
      1,
    ]);
    expect(catalogue.tool("post_b")).toBe(catalogue.tool("post_b"));
    expect(catalogue.tool("constructor")).toBeUndefined();
  });

  it("counts the budget, and warns of many tools", () => {
    expect(getMcpBudget(build(document).manifest)).toMatchObject({
      totalTools: 3,
      totalResources: 2,
      consequentialCount: 1,
      warnings: [],
    });
    expect(getMcpBudget(openCatalogue(readApi(named(...Array(31).fill("a"))))).warnings).toEqual([
      expect.stringMatching(/31 tools/),
    ]);
  });
});

describe("responses", () => {
  const Pet = object({
    id: { ...integer, readOnly: true },
    secret: { ...string, writeOnly: true },
    kids: list(ref("Pet")),
  });
  const answering = (responses, schemas = { Pet, Unused: {} }) =>
    toolFor("GET /x", { responses }, { components: { schemas } });

  it("stores each schema that they refer to once", () => {
    const { responses, schemas } = answering({ 200: body(ref("Pet")), 204: {}, "x-note": {} });
    const shared = { $ref: "#/schemas/Pet" };
    expect(responses).toEqual({ 200: { mediaTypes: ["application/json"], schema: shared }, 204: {} });
    expect(schemas).toEqual({ Pet: object({ id: integer, kids: list(shared) }) });
  });

  it("notes the flags that a success pins", () => {
    const pinning = (ok) => body(object({ ok: { type: "boolean", enum: [ok] }, more: { type: "boolean" } }));
    const { responses } = answering({ 200: pinning(true), default: pinning(false) });
    expect([responses[200].flags, responses.default.flags]).toEqual([{ ok: true }, undefined]);
  });

  it("loses only the schema that is broken", () => {
    const { responses, problems } = answering({
      200: body(object({ a: ref("Gone"), b: string })),
      404: { $ref: "#/gone" },
    });
    expect(responses[200].schema).toEqual(object({ a: {}, b: string }));
    expect(reasons(problems)).toEqual(Array(2).fill("undefined: warning unresolved-reference"));
  });

  it("names the cycles of a dereferenced document", () => {
    const node = object({});
    node.properties.next = node;
    expect(answering({ 200: body(node) }).schemas).toEqual({ schema: object({ next: { $ref: "#/schemas/schema" } }) });
  });

  it("keeps the tools and schemas of several sources apart", () => {
    const api = (schema) =>
      openapi({ "/x": { get: { responses: { 200: body(ref("Id")) } } } }, { components: { schemas: { Id: schema } } });
    const { names, schemas, tools } = build(api(string), { sources: { Billing: api(integer) } });
    expect([names, tools[1].operation.source]).toEqual([["api_get_x", "billing_get_x"], "Billing"]);
    expect(schemas).toEqual({ api_Id: string, billing_Id: integer });
  });
});

describe("workflows", () => {
  const hidden = { operationId: "old", deprecated: true, responses: { 200: body(ref("Id")) } };
  const document = openapi(
    { "/a": { get: { operationId: "adopt" } }, "/old": { get: hidden } },
    { components: { schemas: { Id: string } } },
  );
  const flows = {
    components: {
      inputs: { Order: object({ size: { ...integer, default: 1 }, then_: { $ref: "#/components/inputs/Order" } }) },
    },
  };
  const taking = (inputs) => ({
    compile: (context) => [
      {
        ...context.describeTool({ workflowId: "adopt", summary: "Adopt a *pet*" }),
        entry: "adopt",
        flows: { adopt: { workflowId: "adopt" } },
        inputSchema: context.inputSchema(inputs, { document: flows, file: "flows.yaml", pointer: "/inputs" }),
        ...context
          .operations("api")
          .find(({ operationId }) => operationId === "old")
          .resolve(),
      },
    ],
  });
  const arazzo = taking({ $ref: "#/components/inputs/Order" });

  it("lets a workflow keep its name and reach a hidden operation", () => {
    const { workflows, names, schemas } = build(document, { arazzo });
    expect([workflows[0].name, workflows[0].description, names]).toEqual(["adopt", "Adopt a pet", ["adopt_2"]]);
    expect(workflows[0].inputSchema).toMatchObject({
      type: "object",
      properties: { size: { default: 1 } },
      $defs: { Order: {} },
    });
    expect(schemas).toEqual({ Id: string });
  });

  it("lists nothing else on request", () => {
    const { names, workflows } = build(document, { arazzo: [arazzo, arazzo], workflowsOnly: true });
    expect([names, workflows.map(({ name }) => name)]).toEqual([[], ["adopt", "adopt_2"]]);
  });

  it("refuses inputs that are no object", () => {
    expect(() => build(document, { arazzo: taking(string) })).toThrow(/flows.yaml: .* must be an object/);
  });
});

it("keeps tags, examples and code samples in the Api", () => {
  const get = {
    parameters: [param("query", "q", { ...string, example: "b" }, { examples: { one: { value: "a" } } })],
    "x-codeSamples": [{ lang: "sh", source: "curl" }],
  };
  const { tags, operations, schemas } = readApi(
    openapi({ "/x": { get } }, { tags: [{ name: "pets", description: "All *pets*" }] }),
  );
  const [q] = operations[0].parameters();
  expect(tags).toMatchObject([{ name: "pets", description: "All *pets*" }]);
  expect([q.examples(), schemas.examples(q.schema), operations[0].codeSamples()]).toEqual([
    ["a"],
    ["b"],
    [{ lang: "sh", source: "curl" }],
  ]);
});
