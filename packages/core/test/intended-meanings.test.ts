import { expect, it } from "vitest";
import { asBody, body, integer, object, param, string, toolFor } from "./helpers.ts";

const requiring = (properties) => object(properties, { required: Object.keys(properties) });

it.each([
  ["anyOf", [object({ a: string }), object({ b: string })]],
  ["anyOf", [requiring({ a: string }), requiring({ a: string, b: string })]],
  ["anyOf", [{ type: "string", format: "uuid" }, string]],
  ["anyOf", [integer, { type: "number" }]],
  ["oneOf", [{ required: ["a"] }, { required: ["b"] }]],
  ["oneOf", [requiring({ kind: { enum: ["a"] } }), requiring({ kind: { enum: ["b"] } })]],
  ["oneOf", [object({}, { additionalProperties: false }), requiring({ a: string })]],
  ["oneOf", [integer, string]],
])("lists as %s a oneOf of %j", (keyword, oneOf) => {
  expect(asBody({ oneOf }).schema[keyword]).toHaveLength(2);
});

it.each([
  [String.raw`^\\d{4}-\\d{2}$`, "2027-01"],
  [String.raw`^[a-z]+@[a-z]+\\.[a-z]+$`, "a@b.test"],
  [String.raw`^[A-Z]:\\.*$`, String.raw`C:\pets`],
  [String.raw`^(?:\\.|[^\\"?])*$`, String.raw`a\"b`],
  [String.raw`^[A-Z]+\\.{1,20}$`, String.raw`CORP\ada`],
  [String.raw`^[a-zA-Z\\.:]+$`, String.raw`C:\pets.txt`],
  [String.raw`^[\\w.]+$`, "pets.txt"],
  [String.raw`^[a-z](\\.|-)[a-z]$`, "a.b"],
  [String.raw`^[a-z\\.\\-_]+$`, "a-b.c"],
  [String.raw`^C:\\data$`, String.raw`C:\data`],
  [String.raw`^\w+\\d$`, String.raw`pets\d`],
])("reads the pattern %s so that it takes %s", (pattern, value) => {
  const { accepts } = asBody({ type: "string", pattern });
  expect([accepts(value), accepts("?")]).toEqual([true, false]);
});

it("sends the header that Jira asks for in words, unless it is declared", () => {
  const description = "The request must have a `X-Atlassian-Token: no-check` header.";
  const header = { in: "header", name: "X-Atlassian-Token" };
  expect(toolFor("POST /x", { description }).params).toEqual([{ ...header, value: "no-check" }]);
  const parameters = [param("header", "x-atlassian-token", string, { required: true })];
  expect(toolFor("POST /x", { description, parameters }).params).toHaveLength(1);
});

it.each([
  [{ enum: ["identity", "gzip"] }, { value: "gzip" }],
  [{ enum: ["base64"] }, { argument: "Accept-Encoding" }],
  [
    { enum: ["application/json", "base64"], default: "application/json" },
    { argument: "Accept-Encoding", value: "application/json" },
  ],
])("keeps an Accept-Encoding to %j", (schema, sent) => {
  const { params } = toolFor("GET /x", { parameters: [param("header", "Accept-Encoding", schema)] });
  expect(params).toEqual([{ in: "header", name: "Accept-Encoding", ...sent }]);
});

it("passes over a key that no header could carry, for the next alternative", () => {
  const key = (name) => ({ type: "apiKey", in: "header", name });
  const components = { securitySchemes: { a: key("My API Key"), b: key("X-Key "), "X-Id": key("My Id") } };
  const { security, sources, problems } = toolFor("GET /x", { security: [{ a: [] }, { b: [] }] }, { components });
  expect([security, sources.api.securitySchemes]).toEqual([[{ b: [] }], { b: key("X-Key"), "X-Id": key("X-Id") }]);
  expect(problems[0].message).toContain('"My API Key"');
});

it("takes text for a path value that is an object of read-only fields", () => {
  const version = object({ major: { ...integer, readOnly: true } });
  expect(toolFor("GET /x/{v}", { parameters: [param("path", "v", version)] }).args.v).toEqual(string);
});

it("keeps the parameters of a media type that lacks its slash", () => {
  const { params } = toolFor("POST /x", { requestBody: body(object({ a: string }), "applicationjson;version=2") });
  expect(params[0].mediaType).toBe("application/json;version=2");
});

it("warns that a GET which requires a body may never work", () => {
  const { problems } = toolFor("GET /x", { requestBody: { ...body(object({ a: string })), required: true } });
  expect(problems).toMatchObject([{ code: "body-ignored", message: expect.stringContaining("may refuse every call") }]);
});
