import { HOSTS } from "@toolweft/manifest";
import { expect, it } from "vitest";
import { hostObjections } from "../src/index.ts";
import { body, build, compile, integer, object, openapi, param, ref, string } from "./helpers.ts";

const range = (length) => Array.from({ length }, (_, index) => index);
const schemas = {
  // Written out, these would hold 2^40 schemas.
  ...Object.fromEntries(range(40).map((n) => [`L${n}`, object({ left: ref(`L${n + 1}`), right: ref(`L${n + 1}`) })])),
  L40: string,
  Json: {
    anyOf: [string, { type: "array", items: ref("Json") }, { type: "object", additionalProperties: ref("Json") }],
  },
  Self: object({ next: { ...object({ n: integer }), oneOf: [ref("Self"), object({ end: string })] } }),
};
const post = (operationId, schema) => ({ post: { operationId, requestBody: body(schema) } });
const awkward = openapi(
  {
    "/wide": post("wide", ref("L0")),
    "/json": post("2fa", object({ json: ref("Json"), self: ref("Self"), bare: { type: "array" }, one: { const: 1 } })),
    "/enum": post("long_".repeat(20), object({ code: { enum: range(1500).map((n) => `code-${n}`) } })),
    "/text": post(
      "wordy",
      object(Object.fromEntries(range(60).map((n) => [`f${n}`, { ...string, description: "Word ".repeat(25) }]))),
    ),
  },
  { components: { schemas }, info: { title: "A service with a very long name indeed", version: "1" } },
);

it.each(Object.keys(HOSTS))("fits awkward names and schemas to %s", (host) => {
  const { manifest, tools, server } = build(awkward, { host });
  expect([server.host, tools.length, hostObjections(manifest, host)]).toEqual([host, 4, []]);
  for (const { inputSchema } of tools) expect(compile(inputSchema)("no object")).toBe(false);
  expect(hostObjections(build(awkward).manifest, host).length > 0).toBe(host !== "claude");
});

const listed = (host, schema) =>
  build(openapi({ "/x": { get: { parameters: [param("query", "a-b", schema)] } } }), { host }).tools[0].inputSchema;

it("makes an optional value required and nullable for OpenAI", () => {
  expect(listed("openai", { type: "string", enum: ["x"], default: "x" })).toEqual({
    type: "object",
    properties: { "a-b": { description: 'Default: "x".', type: ["string", "null"], enum: ["x", null] } },
    required: ["a-b"],
    additionalProperties: false,
  });
});

it("tells Gemini in words what it cannot enforce", () => {
  expect(listed("gemini", { ...integer, enum: [1, 2], minimum: 0, exclusiveMinimum: true }).properties).toEqual({
    a_b: { description: "One of 1, 2.", type: "integer", minimum: 1 },
  });
});

it("objects to more tools than a host lists", () => {
  const { manifest } = build(openapi(Object.fromEntries(range(129).map((n) => [`/r${n}`, { get: {} }]))), {
    host: "vscode",
  });
  expect(hostObjections(manifest, "vscode")).toEqual([{ reason: expect.stringContaining("129 tools") }]);
});
