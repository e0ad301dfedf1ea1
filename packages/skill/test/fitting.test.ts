import { buildMcpManifest } from "@toolweft/core";
import { createMcpRuntime } from "@toolweft/runtime";
import { describe, expect, it } from "vitest";
import { skillFiles } from "../src/index.ts";
import {
  binary,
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
  string,
  tokensOf,
} from "./helpers.ts";

const fields = (properties) => objectOf(properties, { required: Object.keys(properties) });
const sends = (schema, rest = {}) =>
  oneOperation("POST /things/search", { requestBody: { required: true, ...bodyOf(schema) }, ...rest });

/** The example's arguments, once the runtime has taken them. */
async function exampleOf(description, options = {}) {
  const text = referencesOf(description, { ...options, via: "mcp" });
  const call = JSON.parse(codeBlocks(text, "json")[0]);
  const runtime = createMcpRuntime(buildMcpManifest(description, options));
  return { text, args: call.arguments, request: await runtime.previewCall(call.name, call.arguments) };
}

describe("an example's value", () => {
  it.each([
    [{ pattern: "^[A-Z_]+$" }, "PET_ID"],
    [{ pattern: "^AC[0-9a-fA-F]{32}$", minLength: 34, maxLength: 34 }, `AC${"0".repeat(32)}`],
    [{ pattern: "^cus_[a-z]+$" }, "cus_petid"],
    [{ pattern: "^[a-z]+(-[a-z]+)*$" }, "petid"],
    [{ pattern: "^(?:\\d{4}|now)/\\p{Ll}$" }, "0000/x"],
    [{ pattern: "^(ab)*$", minLength: 5 }, "ababab"],
    [{ pattern: "^\\d*$", minLength: 3 }, "000"],
    [{ pattern: "^[a-z]+$", maxLength: 3 }, "x"],
    [{ pattern: "^(?=.*[a-z])(?=.*\\d).{4,9}$" }, "Xx0!"],
    [{ pattern: "^\\d{8}$", format: "date" }, "00000000"],
    [{ pattern: "^\\d+$", example: "none" }, "0"],
    [{ pattern: "^\\d+$", example: "42" }, "42"],
    [{ format: "uri", maxLength: 6 }, "PET_ID"],
  ])("keeps to %j", async (rules, petId) => {
    const { args } = await exampleOf(sends(fields({ petId: { ...string, ...rules } })));
    expect(args.body).toEqual({ petId });
  });

  it("is the plain placeholder where a pattern asks for too much", () => {
    const petId = { ...string, pattern: "^((a{9999}){9999}){9999}$" };
    expect(referencesOf(sends(fields({ petId })))).toContain('{"petId":"PET_ID"}');
  });

  it.each([
    [{ type: "number", multipleOf: 0.1, minimum: 0.25, maximum: 0.35 }, 0.3],
    [{ type: "number", multipleOf: 0.01, example: 19.99 }, 19.99],
    [{ ...integer, multipleOf: 5, example: 7 }, 5],
    [{ ...integer, exclusiveMaximum: -3 }, -4],
  ])("is a number that keeps to %j", async (amount, expected) => {
    expect(referencesOf(sends(fields({ amount })))).toContain(`'{"amount":${expected}}'`);
  });

  it.each([["example"], ["default"]])("has every digit of a quoted %s", (keyword) => {
    const id = { ...integer, format: "int64", [keyword]: "9007199254740993" };
    expect(referencesOf(sends(fields({ id })))).toContain(`'{"id":9007199254740993}'`);
  });

  it.each([
    [string, ["IDS", "IDS_2", "IDS_3"]],
    [{ ...string, enum: ["a", "b", "c"], example: "b" }, ["b", "c", "a"]],
    [{ ...integer, maximum: 2 }, [1, 2, 0]],
    [{ ...string, format: "date" }, ["2025-01-31", "2025-01-30", "2025-01-29"]],
    [fields({ id: integer }), [{ id: 1 }, { id: 2 }, { id: 3 }]],
  ])("has items that differ where it must, for %j", async (items, ids) => {
    const { args } = await exampleOf(sends(fields({ ids: { ...listOf(items), minItems: 3, uniqueItems: true } })));
    expect(args.body).toEqual({ ids });
  });

  it("comes from the branch of a union that says most", async () => {
    const voice = { anyOf: [string, { ...string, enum: ["alto"] }] };
    const count = { anyOf: [{ type: "null" }, { ...integer, exclusiveMinimum: 0, example: 0 }] };
    expect((await exampleOf(sends(fields({ voice, count })))).args.body).toEqual({ voice: "alto", count: 1 });
  });

  it("is a string for bytes in JSON", async () => {
    expect((await exampleOf(sends(fields({ file: binary })))).args.body).toEqual({ file: "BASE64CONTENT000" });
  });

  it("keeps to the owner's cap on page sizes", async () => {
    const limit = { ...integer, maximum: 1000, example: 1000 };
    const description = sends(fields({ limit }), { parameters: [parameter("query", "limit", limit)] });
    const { args, text } = await exampleOf(description, { limitCap: 3 });
    expect(args.limit).toBe(3);
    expect(referencesOf(description, { limitCap: 3 })).toMatch(/\?limit=3'.*\{"limit":3\}/s);
    expect(text + referencesOf(description, { limitCap: 3 })).not.toContain("1000");
  });
});

describe("under a host's profile", () => {
  const description = sends(
    fields({ "a-b": listOf(fields({ "c-d": fields({ "e-f": string }) })), any: objectOf({}) }),
    {
      parameters: [parameter("query", "page.size", integer, { required: true })],
    },
  );

  it("tables and examples have the keys and the JSON text that the host is shown", async () => {
    const { text, args, request } = await exampleOf(description, { host: "gemini" });
    expect(args).toEqual({ page_size: 1, body: { a_b: [{ c_d: { e_f: "E_F" } }], any: "{}" } });
    expect(JSON.parse(request.body)).toEqual({ "a-b": [{ "c-d": { "e-f": "E_F" } }], any: {} });
    expect(text).toMatch(/`page_size`.*`body\.a_b\[\]\.c_d`.*`e_f`/s);
  });

  it("curl keeps the names on the wire", () => {
    expect(referencesOf(description, { host: "gemini" })).toMatch(/`page\.size`.*`a-b\[\]\.c-d`/s);
  });
});

describe("the owner's settings", () => {
  const sample = (source) => ({ "x-codeSamples": [{ lang: "curl", source }] });

  it("show in the tables, and set aside a sample that lacks them", () => {
    const description = sends(objectOf({ team: string }), sample("curl https://things.test/things/search"));
    const text = referencesOf(description, { fixed: { team: "blue" }, headers: { "X-Tenant": { env: "TENANT" } } });
    expect(text).toContain("| `team` | string | yes | Always `blue`. |");
    expect(text).toContain("| `X-Tenant` | string | yes | Always `$TENANT`. |");
    expect(codeBlocks(text, "sh")[0]).toMatch(/X-Tenant: \$TENANT.*"team":"blue"/s);
  });

  it("set aside a sample that would not go to the given server", () => {
    const description = oneOperation("GET /things", sample("curl https://live.things.test/things"));
    expect(referencesOf(description)).toContain("live.things.test");
    expect(referencesOf(description, { baseUrls: "http://127.0.0.1:9" })).toContain("curl 'http://127.0.0.1:9/things'");
  });
});

it("keeps brackets inside a link's label", async () => {
  const files = skillFiles(oneOperation("GET /things", { summary: "List `ids[]`", tags: ["a\\] b"] }));
  await expectValid(files);
  expect(tokensOf(files.get("references/index.md")).map(({ raw }) => raw)).toContain("`ids[]`");
});

it("puts an operation without a tag in the group that its path names", () => {
  const files = skillFiles(describeApi({ "GET /pets": { tags: ["Pets"] }, "PUT /pets": {}, "GET /toys": {} }));
  expect([...files.keys()].sort()).toEqual([
    "SKILL.md",
    "references/index.md",
    "references/pets.md",
    "references/toys.md",
  ]);
});

it.each([
  ["http://localhost.things.test", true],
  ["http://127.things.test", true],
  ["http://localhost:8080", false],
  ["http://[::1]:8080", false],
  ["https://things.test", false],
])("says whether %s would expose a credential", (url, isExposed) => {
  const overview = skillFiles(oneOperation("GET /things", {}, { servers: [{ url }] })).get("SKILL.md");
  expect(overview.includes("not encrypted")).toBe(isExposed);
});
