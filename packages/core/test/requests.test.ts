import { describe, expect, it } from "vitest";
import { parseDescription } from "../src/index.ts";
import {
  body,
  build,
  bytes,
  compile,
  integer,
  list,
  object,
  openapi,
  param,
  string,
  swagger,
  toolFor,
} from "./helpers.ts";

const withParameters = (route, parameters, rest) => toolFor(route, { parameters }, rest);
const required = { required: true };

describe("parameters", () => {
  it("lets an operation replace its path's parameter", () => {
    const item = { parameters: [param("header", "X-Id")], get: { parameters: [param("header", "x-id", integer)] } };
    expect(build(openapi({ "/x": item })).tools[0].inputSchema.properties).toEqual({ "x-id": integer });
  });

  it("gives aliases to awkward keys and suffixes to clashes", () => {
    const inQuery = ["id", "ids[]", "$top", "top", "Sent<", "body", "名前"].map((name) => param("query", name));
    const { args } = toolFor("POST /x/{id}", { parameters: inQuery, requestBody: body({}) });
    expect(Object.keys(args)).toEqual([
      "id",
      "id_query",
      "ids",
      "top_query",
      "top",
      "Sent_lt",
      "body_query",
      "query",
      "body",
    ]);
  });

  it("writes only the serialisation that differs from the default", () => {
    const { params } = withParameters("GET /x", [
      param("query", "a", list(), { style: "form", explode: true }),
      param("query", "b", list(), { style: "pipeDelimited", explode: false }),
      param("header", "c", list(), { explode: true }),
      { name: "d", in: "query", ...body(object({})) },
      param("cookie", "e", string, { style: "cookie" }),
    ]);
    const wire = params.map(({ argument, name, in: _, ...rest }) => rest);
    expect(wire).toEqual([
      {},
      { style: "pipeDelimited" },
      { explode: true },
      { mediaType: "application/json" },
      { style: "cookie" },
    ]);
  });

  it("fills in known values, and leaves optional defaults to the server", () => {
    const { params, inputSchema } = withParameters("GET /x", [
      param("query", "Action", { enum: ["List"] }, required),
      param("query", "size", { ...integer, default: 0 }, required),
      param("query", "api-version", string, required),
      param("query", "page", { ...integer, default: 1 }),
    ]);
    const filled = params.map(({ argument, value }) => [argument, value]);
    expect(filled).toEqual([
      [undefined, "List"],
      ["size", 0],
      ["api-version", "1"],
      ["page", undefined],
    ]);
    expect(inputSchema.required).toBeUndefined();
  });

  it("passes over blank parameters", () => {
    expect(withParameters("GET /x", [null, param("header", ""), param("query", "q")]).args).toEqual({ q: string });
  });

  it("drops transport headers", () => {
    const headers = ["Accept", "content-type", "User-Agent", "X-Amz-Signature", "Accept-Language"];
    const { args } = withParameters(
      "GET /x",
      headers.map((name) => param("header", name)),
    );
    expect(Object.keys(args)).toEqual(["Accept-Language"]);
  });

  it.each([
    ["/x/{+p}", [], "/x/{p}", true],
    ["/x/{p+}", [param("path", "p+")], "/x/{p}", true],
    ["/x/{p=shelves/*}", [], "/x/{p}", true],
    ["/x/{p}", [param("path", "p", string, { "x-ms-skip-url-encoding": true })], "/x/{p}", true],
    ["/x/{p}", [param("path", "p", string, { allowReserved: true })], "/x/{p}", true],
    ["/x/{p:[0-9]{3}}", [], "/x/{p}", undefined],
    ["/x/:p", [param("path", "p")], "/x/{p}", undefined],
    ["x/{p}#one", [param("path", "unused")], "/x/{p}#one", undefined],
    ["/x?q={p}", [param("query", "p")], "/x?q={p}", undefined],
  ])("reads the template %s", (template, parameters, path, multiSegment) => {
    const tool = withParameters(`GET ${template}`, parameters);
    expect(tool.path).toBe(path);
    expect(tool.params).toHaveLength(1);
    expect([tool.params[0].in, tool.params[0].name, tool.params[0].multiSegment]).toEqual(["path", "p", multiSegment]);
  });

  it("lets Google's resource names span segments, but not its other ids", () => {
    const google = { servers: [{ url: "https://pubsub.googleapis.com/" }] };
    const { params } = withParameters("GET /v1/{topic}/o/{object}", [], google);
    expect(params.map(({ multiSegment }) => multiSegment)).toEqual([true, undefined]);
  });

  it("keeps an argument's first sentence and its rules, without markup", () => {
    const description =
      "The **day**, e.g. `a_b_c`, of the [trip](https://x.test/(a)).\nTrips are fun. It must be <b>past</b>.";
    const { args } = withParameters("GET /x", [param("query", "day", string, { description })]);
    expect(args.day.description).toBe("The day, e.g. a_b_c, of the trip. It must be past.");
  });
});

describe("bodies", () => {
  const offering = (types, schema) => {
    const content = Object.fromEntries(types.map((type) => [type, { schema }]));
    const { params, args } = toolFor("POST /x", { requestBody: { content } });
    return { ...params[0], schema: args.body };
  };
  const FORM = "application/x-www-form-urlencoded";
  const MULTIPART = "multipart/form-data";
  const pet = object({ name: string });

  it.each([
    [["application/xml", FORM, "application/vnd.a+json", "application/json"], pet, "application/json"],
    [[MULTIPART, FORM], pet, FORM],
    [[FORM, MULTIPART], object({ photo: bytes }), MULTIPART],
    [["*/*"], pet, "application/json"],
    [["application/*+json"], pet, "application/json"],
    [["application/octet-stream"], pet, "application/json"],
    [["image/*"], undefined, "application/octet-stream"],
    [["application/json", "application/x-tar"], bytes, "application/x-tar"],
  ])("chooses among %j", (types, schema, chosen) => expect(offering(types, schema).mediaType).toBe(chosen));

  it("takes bytes as base64, and XML as a string that shows its structure", () => {
    expect(offering(["image/png"], bytes)).toMatchObject({
      binary: true,
      schema: { ...string, contentEncoding: "base64" },
    });
    expect(offering(["text/xml"], pet).schema).toEqual({ ...string, contentMediaType: "text/xml", contentSchema: pet });
  });

  it("takes each file as base64 or with its name", () => {
    const fields = { one: bytes, many: { anyOf: [bytes, list(bytes)] }, file: string, note: string, scan: {} };
    const encoding = { one: { contentType: "image/png" }, scan: { contentType: "image/*" } };
    const { params, inputSchema } = toolFor("POST /x", { requestBody: body(object(fields), MULTIPART, { encoding }) });
    const binary = { binary: true };
    expect(params[0].encoding).toEqual({
      one: { mediaType: "image/png", ...binary },
      many: binary,
      file: binary,
      scan: binary,
    });
    const named = { base64: "AA==", filename: "a.png", contentType: "image/png" };
    expect(compile(inputSchema)({ body: { one: "AA==", many: [named, "AA=="], file: named } })).toBe(true);
  });

  it("sends a multipart body that is only a file as the field `file`", () => {
    expect(offering([MULTIPART], bytes)).toMatchObject({
      encoding: { file: { binary: true } },
      schema: { required: ["file"] },
    });
  });

  it("sends none with GET, and warns unless it is empty", () => {
    const outcome = (schema) => {
      const { params, problems } = toolFor("GET /x", { requestBody: body(schema, FORM) });
      return [params, problems.map(({ code }) => code)];
    };
    expect(outcome(pet)).toEqual([[], ["body-ignored"]]);
    expect(outcome(object({}, { additionalProperties: false }))).toEqual([[], []]);
  });

  it("takes its media type from a Content-Type parameter", () => {
    const parameters = [param("header", "Content-type", { enum: ["application/x-tar"] })];
    const { params } = toolFor("POST /x", { parameters, requestBody: body(bytes, "application/octet-stream") });
    expect(params).toMatchObject([{ in: "body", mediaType: "application/x-tar" }]);
  });
});

describe("versions", () => {
  it("maps Swagger 2.0's collection formats, forms and files", () => {
    const parameters = [
      { name: "csv", in: "query", ...list() },
      { name: "multi", in: "query", ...list(), collectionFormat: "multi" },
      { name: "tsv", in: "header", ...list(), collectionFormat: "tsv" },
      { name: "tags", in: "FormData", ...list(), collectionFormat: "pipes" },
      { name: "photo", in: "formData", type: "file", required: true },
    ];
    const { params, args } = toolFor("POST /x", { parameters }, { consumes: ["application/json"] }, swagger);
    const encoding = { tags: { style: "pipeDelimited" }, photo: { binary: true } };
    expect(params.map(({ argument, name, in: _, ...rest }) => rest)).toEqual([
      { explode: false },
      {},
      { style: "tabDelimited" },
      { mediaType: "multipart/form-data", encoding, required: true },
    ]);
    expect(args.body.required).toEqual(["photo"]);
  });

  it("reads OpenAPI 3.2's methods, whole queries, streams and shared media types", () => {
    const stream = { content: { "application/jsonl": { $ref: "#/components/mediaTypes/Lines" } } };
    const whole = {
      name: "filter",
      in: "querystring",
      ...body(object({ q: string }), "application/x-www-form-urlencoded"),
    };
    const item = {
      query: { requestBody: body(string), responses: { "2xx": stream } },
      additionalOperations: { COPY: { parameters: [whole] } },
    };
    const components = { mediaTypes: { Lines: { itemSchema: integer } } };
    const [query, copy] = build(openapi({ "/x": item }, { openapi: "3.2.0", components })).tools;
    expect(query).toMatchObject({
      annotations: { readOnlyHint: true },
      operation: { method: "QUERY", params: [{ in: "body" }] },
    });
    expect(query.operation.responses["2XX"].schema).toEqual(list(integer));
    expect(copy.operation).toMatchObject({ method: "COPY", params: [{ in: "querystring", argument: "filter" }] });
  });

  it("reads Azure's x-ms-paths", () => {
    const { tools } = build(swagger({}, { "x-ms-paths": { "/{blob}?comp=lease": { put: {} } } }));
    expect(tools[0].operation.path).toBe("/{blob}?comp=lease");
  });

  it("refuses a version that it does not know", () => {
    expect(() => build({ swagger: "1.2" })).toThrow(/Version 1.2/);
  });
});

describe("servers", () => {
  const regional = { url: "https://{region}.shop.test/{v}/", variables: { region: { default: "eu" }, v: {} } };
  const vault = { hostTemplate: "{vault}", useSchemePrefix: false, parameters: [{ name: "vault", in: "path" }] };

  it.each([
    [openapi({}), {}, undefined],
    [openapi({}, { servers: [{ url: "http://shop.test" }, { url: "https://shop.test" }] }), {}, "https://shop.test"],
    [openapi({}, { servers: [{ url: "http://localhost:1" }, { url: "https://shop.test" }] }), {}, "http://localhost:1"],
    [openapi({}, { servers: [regional] }), {}, "https://eu.shop.test/{v}"],
    [openapi({}, { servers: [regional] }), { region: "us", v: "v2" }, "https://us.shop.test/v2"],
    [swagger({}, { host: "shop.test", basePath: "/v1", schemes: ["http", "https"] }), {}, "https://shop.test/v1"],
    [swagger({}, { basePath: "/api/v1" }), {}, "/api/v1"],
    [swagger({}, { "x-ms-parameterized-host": vault }), { vault: "https://mine.test" }, "https://mine.test"],
  ])("chooses the base URL (%#)", (document, serverVariables, baseUrl) => {
    expect(build(document, { serverVariables }).sources.api.baseUrl).toBe(baseUrl);
  });

  it("leaves the scheme to the URL that a Swagger description came from", async () => {
    const text = JSON.stringify(swagger({}, { host: "shop.test" }));
    expect(build(await parseDescription(text, { location: "http://shop.test/api" })).sources.api.baseUrl).toBe(
      "//shop.test",
    );
  });

  it("prefers an operation's server to its path's", () => {
    const item = { servers: [{ url: "https://path.test" }], get: {}, put: { servers: [{ url: "https://own.test" }] } };
    const { tools } = build(openapi({ "/x": item }));
    expect(tools.map(({ operation }) => operation.baseUrl)).toEqual(["https://path.test", "https://own.test"]);
  });

  it("warns of a variable that no server has", () => {
    const { problems } = build(openapi({}, { servers: [regional] }), { serverVariables: { regoin: "us" } });
    expect(problems).toMatchObject([{ code: "unknown-server-variable", fix: 'Did you mean "region"?' }]);
  });
});
