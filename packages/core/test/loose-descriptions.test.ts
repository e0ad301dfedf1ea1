import { expect, it } from "vitest";
import { asBody, body, compile, integer, list, object, param, ref, string, toolFor } from "./helpers.ts";

const required = (place, name, schema) => param(place, name, schema, { required: true });

it.each([
  [{ type: "string", nullable: true }],
  [{ type: ["string", "null"] }],
  [{ anyOf: [string, { type: "null" }] }],
  [{ type: "string", enum: ["a", "b", null] }],
])("takes no null for a required parameter of %j, which would be left out", (schema) => {
  const parameters = [required("path", "id", schema), required("query", "q", schema), param("query", "o", schema)];
  const accepts = compile(toolFor("GET /x/{id}", { parameters }).inputSchema);
  expect(accepts({ id: "a", q: "a", o: null })).toBe(true);
  expect(accepts({ id: null, q: "a" })).toBe(false);
  expect(accepts({ id: "a", q: null })).toBe(false);
});

it("takes null for a required parameter that is written as JSON", () => {
  const parameters = [{ name: "q", in: "query", required: true, ...body({ type: "string", nullable: true }) }];
  expect(toolFor("GET /x", { parameters }).args.q.type).toEqual(["string", "null"]);
});

it("sends the User-Agent that an API prescribes, and leaves any other to the transport", () => {
  const paramsFor = (schema) => toolFor("GET /x", { parameters: [required("header", "User-Agent", schema)] }).params;
  expect(paramsFor(string)).toEqual([]);
  expect(paramsFor({ ...string, default: "Shop/1" })).toEqual([
    { in: "header", name: "User-Agent", required: true, value: "Shop/1" },
  ]);
  expect(paramsFor({ ...string, pattern: "^Shop/" })).toMatchObject([{ argument: "User-Agent", required: true }]);
});

it("gives a list's enum of single values to its items", () => {
  expect(asBody({ ...list(), enum: ["a", "b"] }).schema).toEqual(list({ type: "string", enum: ["a", "b"] }));
  expect(asBody({ ...list(ref("N")), enum: ["1", "2"] }, { N: integer }).schema.items.enum).toEqual([1, 2]);
  expect(asBody({ ...list(), enum: [["a"], ["b"]] }).schema.enum).toEqual([["a"], ["b"]]);
});

it("can call an operation whose closed body requires a field that it does not declare", () => {
  const { accepts } = asBody(object({ a: string }, { required: ["a", "b"], additionalProperties: false }));
  expect([{ a: "" }, { a: "", b: 1 }, { b: 1 }, { a: "", c: 1 }].map(accepts)).toEqual([true, true, false, false]);
});

it.each(["multipart/form-data", "application/x-www-form-urlencoded"])("asks for an object for any %s", (type) => {
  expect(toolFor("POST /x", { requestBody: body({}, type) }).args.body).toEqual({ type: "object" });
});

it("sends a multipart body that is declared as a string as its file", () => {
  const { args, params } = toolFor("POST /x", { requestBody: body(string, "multipart/form-data") });
  expect(args.body.required).toEqual(["file"]);
  expect(params[0].encoding).toEqual({ file: { binary: true } });
});

it("reads application/form-data as multipart", () => {
  const { args, params } = toolFor("POST /x", { requestBody: body(object({ a: string }), "application/form-data") });
  expect(args.body).toEqual(object({ a: string }));
  expect(params[0].mediaType).toBe("multipart/form-data");
});

it("keeps the placeholders that follow a # segment in the path", () => {
  expect(toolFor("POST /send/#env/partners/{id}")).toMatchObject({
    path: "/send/{env}/partners/{id}",
    inputSchema: { required: ["env", "id"] },
  });
  expect(toolFor("POST /#Action=Send").path).toBe("/#Action=Send");
});

it("sends two keys together when both are required parameters, and still either alone", () => {
  const key = (name) => ({ type: "apiKey", in: "header", name });
  const parameters = [required("header", "X-Id", string), required("header", "X-Pass", string)];
  const components = { securitySchemes: { id: key("X-Id"), pass: key("X-Pass") } };
  expect(toolFor("GET /x", { parameters }, { components }).security).toEqual([
    { id: [], pass: [] },
    { id: [] },
    { pass: [] },
  ]);
});
