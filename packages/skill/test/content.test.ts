import { parseArazzo } from "@toolweft/arazzo";
import { describe, expect, it } from "vitest";
import { skillFiles } from "../src/index.ts";
import {
  bodyOf,
  codeBlocks,
  describeApi,
  expectValid,
  integer,
  listOf,
  objectOf,
  oneOperation,
  parameter,
  referencesOf,
  securedBy,
  string,
} from "./helpers.ts";

const answers = (schema, description = "Done") => ({ description, ...bodyOf(schema) });
const problem = { $ref: "#/components/schemas/Problem" };
const address = objectOf({ city: string, geo: objectOf({ lat: integer }) }, { required: ["city"] });
const SHOP = describeApi(
  {
    "GET /orders": {
      operationId: "listOrders",
      summary: "List orders",
      tags: ["Orders"],
      parameters: [
        parameter("query", "limit", { ...integer, maximum: 5 }),
        parameter("query", "state", { enum: ["open", "paid"], default: "open" }, { description: "Which ones." }),
        parameter("header", "X-Trace"),
        parameter("cookie", "theme"),
      ],
      responses: { 200: answers(listOf(objectOf({ total: integer }))), 404: answers(problem, "Missing") },
    },
    "POST /orders/{id}": {
      operationId: "placeOrder",
      summary: "Place an order",
      description: "It is **final**.\n\n- first\n- second\n\n```json\n{}\n```",
      tags: ["Orders"],
      parameters: [parameter("path", "id", integer, { example: 42 })],
      requestBody: bodyOf(
        objectOf(
          { id: { ...integer, readOnly: true }, address, lines: listOf(address), note: string },
          { required: ["id", "address"] },
        ),
      ),
      responses: { 400: answers(problem), 409: answers(objectOf({ conflict: string })) },
    },
    "GET /v1/users/me": { operationId: "me" },
  },
  { components: { schemas: { Problem: objectOf({ detail: string }) } } },
);

describe("an operation", () => {
  const text = referencesOf(SHOP);

  it("has its title, route and description", () => {
    expect(text).toContain(
      "## Place an order\n\n`POST /orders/{id}`\n\nIt is final.\n\n- first\n- second\n\n```json\n{}\n```",
    );
  });

  it("has a table for each place, with values, limits and defaults", () => {
    for (const place of ["Path", "Query", "Header", "Cookie"]) expect(text).toContain(`### ${place} parameters`);
    expect(text).toContain("| `state` | string | no | Which ones. One of `open`, `paid`. Default: `open`. |");
    expect(text).toContain("| `limit` | integer | no | At most 5. |");
  });

  it("says how a list or an object goes into the query", () => {
    const parameters = [
      parameter("query", "ids", listOf(), { explode: false }),
      parameter("query", "created", objectOf({ gt: integer }), { style: "deepObject" }),
    ];
    const text = referencesOf(oneOperation("GET /things", { parameters }));
    expect(text.match(/Sent as `.*`/g)).toEqual(["Sent as `ids=A,B`", "Sent as `created[gt]=A`"]);
  });

  it("lists its body one level down, without read-only fields", () => {
    const body = text.slice(text.indexOf("### Body"), text.lastIndexOf("### Example", text.indexOf("/orders/42")));
    const names = [...body.matchAll(/^\| `(.*?)`/gm)].map(([, name]) => name);
    expect(names).toEqual(["address", "address.city", "address.geo", "lines", "lines[].city", "lines[].geo", "note"]);
    expect(body).toContain("| `address.geo` | object | no | Fields: `lat`. |");
  });

  it("merges the forms of a union, and says what each needs", () => {
    const form = (kind, field) => objectOf({ kind: { const: kind }, [field]: string }, { required: ["kind", field] });
    const text = referencesOf(
      oneOperation("POST /pay", { requestBody: bodyOf({ oneOf: [form("card", "number"), form("bank", "iban")] }) }),
    );
    expect(text).toContain("| `kind` | string | yes | One of `card`, `bank`. |");
    expect(text).toContain("which need: `number`; or `iban`.");
    expect(text).toContain(`-d '{"kind":"card","number":"NUMBER"}'`);
  });

  it("is left out and reported when it is broken", () => {
    const problems = [];
    const description = describeApi({ "GET /a": { parameters: [{ $ref: "#/nowhere" }] }, "GET /b": {} });
    const index = skillFiles(description, { onProblem: (found) => problems.push(found) }).get("references/index.md");
    expect([index.includes("`/a`"), index.includes("`/b`")]).toEqual([false, true]);
    expect(problems).toMatchObject([{ code: "unresolved-reference", leftOut: "GET /a" }]);
  });
});

describe("responses", () => {
  it.each([
    ["success", { total: 1, detail: 1, conflict: 0 }],
    ["all", { total: 1, detail: 1, conflict: 1 }],
    ["none", { total: 0, detail: 0, conflict: 0 }],
  ])("have the fields that %s asks for", (responseFields, counts) => {
    const text = referencesOf(SHOP, { responseFields });
    for (const [field, count] of Object.entries(counts)) expect(text.split(`\`${field}\``)).toHaveLength(count + 1);
  });

  it("link to an error body that they share", () => {
    expect(referencesOf(SHOP)).toContain("| 404 | Missing | [Problem](errors.md) |");
  });
});

describe("examples", () => {
  const samples = [
    { lang: "Python", source: "things.list()" },
    { lang: "Shell", source: "curl https://things.test/own" },
  ];
  const sampled = (list) => oneOperation("GET /things", { "x-codeSamples": list });

  it("have the required inputs and limit", () => {
    const [list, place] = codeBlocks(referencesOf(SHOP), "sh");
    expect(list).toContain("curl 'https://things.test/orders?limit=5'");
    expect(place).toContain("curl -X POST 'https://things.test/orders/42'");
    expect(place).toContain(`-d '{"address":{"city":"CITY"}}'`);
  });

  it("prefer the description's own, curl first, at the given server", () => {
    expect(codeBlocks(referencesOf(sampled(samples)), "sh")).toEqual(["curl https://things.test/own"]);
    expect(codeBlocks(referencesOf(sampled(samples.slice(0, 1))), "python")).toEqual(["things.list()"]);
    expect(referencesOf(sampled(samples), { baseUrls: "https://staging.test" })).toContain(
      "curl https://staging.test/own",
    );
  });

  it("are synthesized or left out on request", () => {
    expect(referencesOf(sampled(samples), { exampleRequest: "synthesized" })).toContain(
      "curl 'https://things.test/things'",
    );
    expect(referencesOf(sampled(samples), { exampleRequest: "none" })).not.toContain("```");
  });

  it("show the fields that have examples where a body requires none", () => {
    const requestBody = bodyOf(objectOf({ name: { ...string, example: "Rex" }, age: integer }));
    expect(referencesOf(oneOperation("PATCH /pet", { requestBody }))).toContain(`-d '{"name":"Rex"}'`);
  });

  it("pass over an example that the schema refuses", () => {
    const parameters = [parameter("path", "id", { ...integer, minimum: 7 }, { example: "abc" })];
    expect(referencesOf(oneOperation("GET /things/{id}", { parameters }))).toContain("/things/7'");
  });

  it("hold no key of a given server's query", () => {
    expect([...skillFiles(SHOP, { baseUrls: "https://staging.test?key=secret" }).values()].join()).not.toContain(
      "secret",
    );
  });

  it("let a fetched description choose no variable, and no other origin for a credential", () => {
    const document = oneOperation("GET /things", {}, securedBy({ githubToken: { type: "http", scheme: "bearer" } }));
    const fetchedFrom = "https://elsewhere.test/openapi.json";
    const [command] = codeBlocks(
      referencesOf({ document, location: fetchedFrom, fetchedFrom, locate: () => [] }),
      "sh",
    );
    expect(command).toBe('curl "$API_BASE_URL/things" \\\n  -H "Authorization: Bearer $API_KEY"');
  });

  it.each([
    ["body", { id: 42, body: { address: { city: "CITY" } } }, "body.address.city"],
    ["flat", { id: 42, address: { city: "CITY" } }, "address.city"],
    ["grouped", { pathParams: { id: 42 }, requestBody: { address: { city: "CITY" } } }, "pathParams.id"],
  ])("are tool calls via MCP, in the layout %s", (layout, args, listed) => {
    const text = referencesOf(SHOP, { via: "mcp", layout, prefix: "shop" });
    expect(JSON.parse(codeBlocks(text, "json")[2])).toEqual({ name: "shop_place_order", arguments: args });
    expect(text).toContain(`| \`${listed}\` |`);
    expect(text).not.toContain("curl");
  });
});

describe("a workflow", () => {
  const retry = {
    name: "again",
    type: "retry",
    retryAfter: 2,
    retryLimit: 3,
    criteria: [{ condition: "$statusCode == 409" }],
  };
  const arazzo = parseArazzo(
    JSON.stringify({
      arazzo: "1.0.1",
      info: { title: "Flows", version: "1" },
      sourceDescriptions: [{ name: "shop", url: "shop.json", type: "openapi" }],
      workflows: [
        {
          workflowId: "reorder",
          summary: "Order again",
          inputs: objectOf({ city: string }, { required: ["city"] }),
          steps: [
            { stepId: "find", operationId: "listOrders", outputs: { orderId: "$response.body#/0/id" } },
            {
              stepId: "place",
              operationId: "placeOrder",
              parameters: [{ name: "id", in: "path", value: "$steps.find.outputs.orderId" }],
              requestBody: { payload: { address: { city: "$inputs.city" } } },
              successCriteria: [{ condition: "$statusCode == 201" }],
              onFailure: [retry],
            },
          ],
          outputs: { id: "$steps.find.outputs.orderId" },
        },
      ],
    }),
  );

  it("becomes a recipe", async () => {
    const files = skillFiles(SHOP, { arazzo });
    await expectValid(files);
    const recipe = files.get("references/workflows.md");
    const lines = [
      "### Step 1: find",
      "Keep `orderId` = `$response.body#/0/id`.",
      "Send `POST /orders/{id}` ([Place an order](orders.md)) with:",
      "- `id` in the path: `$steps.find.outputs.orderId`",
      '{"address":{"city":"$inputs.city"}}',
      "curl -X POST 'https://things.test/orders/ORDER_ID'",
      "It succeeds when `$statusCode == 201`.",
      "On failure, when `$statusCode == 409`, wait 2 s, try again, at most 3 times.",
      "### Result",
    ];
    expect(recipe.split("\n").flatMap((line) => lines.filter((wanted) => line.includes(wanted)))).toEqual(lines);
  });

  it("is one tool call via MCP, also when its operations are not listed", async () => {
    const files = skillFiles(SHOP, { arazzo, via: "mcp", workflowsOnly: true });
    await expectValid(files);
    expect(files.get("references/workflows.md")).toContain('{"name":"reorder","arguments":{"city":"CITY"}}');
  });
});
