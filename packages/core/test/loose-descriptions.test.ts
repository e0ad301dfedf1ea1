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

const sentHeaders = (route, parameters, rest = {}) =>
  toolFor(route, { parameters, ...rest }).params.flatMap(({ in: place, name, value, argument }) =>
    place === "header" ? [[name, value, argument]] : [],
  );

it("sends a required Accept-Charset, and a required Content-Type where no body states its own", () => {
  const parameters = [required("header", "Accept-Charset", string), required("header", "Content-Type", string)];
  const charset = ["Accept-Charset", "utf-8", undefined];
  expect(sentHeaders("GET /x", parameters)).toEqual([charset, ["Content-Type", "application/json", undefined]]);
  expect(sentHeaders("POST /x", parameters, { requestBody: body(string, "text/csv") })).toEqual([charset]);
  const xml = required("header", "Content-Type", { ...string, default: "text/xml" });
  expect(sentHeaders("POST /x", [xml])).toEqual([["Content-Type", "text/xml", undefined]]);
});

it("accepts JSON where Accept lists it, and otherwise lets the caller pick a format", () => {
  const accepting = (...types) => sentHeaders("GET /x", [param("header", "Accept", { ...string, enum: types })]);
  expect(accepting("text/xml", "application/json")).toEqual([["Accept", "application/json", undefined]]);
  expect(accepting("text/vtt")).toEqual([["Accept", "text/vtt", undefined]]);
  expect(accepting("application/x-subrip", "text/vtt")).toEqual([["Accept", "application/x-subrip", "Accept"]]);
});

it("writes the dot or slash that a placeholder starts with", () => {
  const parameters = [required("path", ".format", { enum: ["json", "xml"] })];
  const { path, args } = toolFor("GET /x{/id}{.format}", { parameters });
  expect([path, args.format.enum]).toEqual(["/x/{id}.{format}", ["json", "xml"]]);
  expect(toolFor("GET /x/{id}{.format}").path).toBe("/x/{id}.{format}");
});

it("fills in a date for a date whose default has a time", () => {
  const from = required("query", "from", { ...string, format: "date", default: "2025-10-15T00:00:00.000Z" });
  expect(toolFor("GET /x", { parameters: [from] }).params[0].value).toBe("2025-10-15");
});

it.each(["oneOf", "anyOf"])("can call an operation whose closed body leaves its fields to an %s", (union) => {
  const branches = [object({ a: string }, { required: ["a"] }), object({ b: integer }, { required: ["b"] })];
  const { accepts } = asBody(object({ c: string }, { additionalProperties: false, [union]: branches }));
  expect([{ a: "" }, { b: 1, c: "" }, { b: "" }, { a: "", d: 1 }].map(accepts)).toEqual([true, true, false, false]);
});

it("takes a real value where the pattern is the name or the layout of a format", () => {
  const takes = (pattern) => asBody(object({ a: { ...string, pattern } })).accepts({ a: "2030-01-02" });
  expect(["date", "yyyy-MM-dd", "^date$", "dd"].map(takes)).toEqual([true, true, false, false]);
});

it("takes no null for a field that a child declares again without it", () => {
  const nullable = { ...string, nullable: true };
  const takesNull = (...fields) => asBody({ allOf: fields.map((a) => object({ a })) }).accepts({ a: null });
  expect(takesNull(nullable, { ...string, minLength: 1 })).toBe(false);
  expect(takesNull(string, nullable)).toBe(true);
  expect(takesNull(nullable, { maxLength: 9 })).toBe(true);
  expect(takesNull({ allOf: [{ nullable: true }, string] })).toBe(true);
});

it("keeps a body in base64 only where both its format and its words ask for that", () => {
  const isDecoded = (schema, description) =>
    toolFor("PUT /x", { requestBody: { ...body(schema, "image/jpeg"), description } }).params[0].binary === true;
  const byte = { ...string, format: "byte" };
  expect(isDecoded({ ...byte, description: "Base64 encoded JPEG." })).toBe(false);
  expect(isDecoded({ ...string, contentEncoding: "base64" }, "The image in base64.")).toBe(false);
  expect(isDecoded(byte, "The bytes of the file.")).toBe(true);
  expect(isDecoded({ ...string, format: "binary" }, "Not base64.")).toBe(true);
});
