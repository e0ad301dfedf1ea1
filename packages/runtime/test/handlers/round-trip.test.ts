import * as fc from "fast-check";
import { expect, test } from "vitest";
import {
  binary,
  bodyOf,
  integer,
  listOf,
  objectOf,
  oneOperation,
  parameter,
  served,
  string,
  textOf,
} from "./support.ts";

const options = { seed: 20270105, numRuns: 400 };
const anyText = fc.oneof(
  fc.string({ unit: "grapheme", minLength: 1, maxLength: 6 }),
  fc.string({ unit: fc.constantFrom(..."%&=+?#/;,|. []'\"a1"), minLength: 1 }),
  fc.constantFrom("1", "true", "null", "[1]", '{"a":1}'),
);
const record = (fields) => fc.record(fields, { noNullPrototype: true });
const some = (item) => fc.array(item, { minLength: 1, maxLength: 3 });
const typed = (schema, values) => values.map((value) => ({ schema, value }));

/** Flat values, with texts that `allowed` picks: a style cannot escape its own delimiter. */
function flat(allowed = (_text) => true) {
  const text = anyText.filter(allowed);
  const scalars = [typed(string, text), typed(integer, fc.integer()), typed({ type: "boolean" }, fc.boolean())];
  const lists = [typed(listOf(), some(text)), typed(listOf(integer), some(fc.integer()))];
  const object = (key) =>
    typed(
      objectOf({ [`${key}a`]: string, [`${key}b`]: integer }),
      record({ [`${key}a`]: text, [`${key}b`]: fc.nat() }),
    );
  return (key) => fc.oneof(...scalars, ...lists, object(key));
}

const line = objectOf({ sku: string, count: integer });
const deep = () =>
  typed(
    objectOf({
      note: string,
      tags: listOf(),
      lines: listOf(line),
      more: { type: "object", additionalProperties: integer },
    }),
    record({
      note: anyText,
      tags: some(anyText),
      lines: some(record({ sku: anyText, count: fc.nat() })),
      more: fc.dictionary(fc.constantFrom("x", "7", "constructor", "__proto__"), fc.nat(), {
        minKeys: 1,
        noNullPrototype: true,
      }),
    }),
  );

const without = (pattern) => (text) => !pattern.test(text);
const inPath = (text) => !/^\/*$/.test(text) && !text.split(/[/\\]/).some((part) => /^\.+(;|$)/.test(part));
const inHeader = without(/[,=\p{Cc}]|^\s|\s$/u);
const asJson = { content: "application/json" };

const WAYS = [
  ...[true, false].flatMap((explode) => [
    ["query", { explode }, flat()],
    ["path", { explode }, flat(inPath)],
    ["path", { explode, style: "matrix" }, flat(inPath)],
    ["path", { explode, style: "label" }, flat((text) => inPath(text) && !/\.|^\//.test(text))],
    ["header", { explode }, flat(inHeader)],
    ["cookie", { explode }, flat()],
    ["cookie", { explode, style: "cookie" }, flat((text) => inHeader(text) && !text.includes(";"))],
  ]),
  ["query", { allowReserved: true }, flat(without(/%/))],
  ["query", { style: "spaceDelimited" }, flat(without(/ /))],
  ["query", { style: "pipeDelimited" }, flat(without(/\|/))],
  ["query", { style: "tabDelimited" }, flat(without(/\t/))],
  ["query", { style: "deepObject" }, deep],
  ...["query", "header", "cookie"].map((place) => [place, asJson, deep]),
];

const parameterAt = (index) =>
  fc.constantFrom(...WAYS).chain(([place, how, values]) =>
    values(`p${index}`).map(({ schema, value }) => ({
      value,
      declared: how.content
        ? parameter(place, `p${index}`, {}, { schema: undefined, content: { [how.content]: { schema } } })
        : parameter(place, `p${index}`, schema, how),
    })),
  );

async function expectSameInput(description, args, expected = args) {
  const { local, remote, inputs } = served({ ...description, openapi: "3.2.0" });
  for (const runtime of [local, remote]) expect(textOf(await runtime.callTool("act", args))).toContain("status 200");
  expect(inputs).toEqual([expected, expected]);
}

test("a handler gets the parameters that a tool was given, in process and over HTTP", () =>
  fc.assert(
    fc.property(fc.tuple(...[0, 1, 2].map(parameterAt)), (chosen) => {
      const parameters = chosen.map(({ declared }) => declared);
      const path = parameters.flatMap((one) => (one.in === "path" ? `/{${one.name}}` : [])).join("");
      const args = Object.fromEntries(chosen.map(({ declared, value }) => [declared.name, value]));
      return expectSameInput(oneOperation(`GET /x${path}`, { parameters }), args);
    }),
    options,
  ));

const FIELD_WAYS = [
  [undefined, flat()],
  [undefined, deep],
  [{ contentType: "application/json" }, deep],
  [{ style: "deepObject", explode: true }, deep],
  [{ style: "form", explode: false }, flat(without(/,/))],
  [{ style: "pipeDelimited" }, flat(without(/\|/))],
];
const fieldAt = (index) =>
  fc.constantFrom(...FIELD_WAYS).chain(([how, values]) => values(`f${index}`).map((field) => ({ ...field, how })));
const byName = (fields, pick) => Object.fromEntries(fields.map((field, index) => [`f${index}`, pick(field)]));

test.each(["application/json", "application/x-www-form-urlencoded", "multipart/form-data"])(
  "a handler gets the %s body that a tool was given",
  (mediaType) =>
    fc.assert(
      fc.property(fc.tuple(...[0, 1].map(fieldAt)), (fields) => {
        const encoding = byName(fields, ({ how }) => how ?? {});
        const requestBody = bodyOf(objectOf(byName(fields, ({ schema }) => schema)), mediaType, { encoding });
        return expectSameInput(oneOperation("POST /x", { requestBody }), {
          body: byName(fields, ({ value }) => value),
        });
      }),
      { ...options, numRuns: 150 },
    ),
);

const base64 = fc.uint8Array({ maxLength: 40 }).map((bytes) => Buffer.from(bytes).toString("base64"));

test("files, bytes and text arrive unchanged", () => {
  const file = record({
    base64,
    filename: fc.stringMatching(/^[\w é"';=-]{0,8}\.png$/),
    contentType: fc.constantFrom("image/png", "text/plain; charset=latin1"),
  });
  const upload = objectOf({ one: binary, many: listOf(binary), note: string });
  const bodies = fc.oneof(
    fc.tuple(
      fc.constant(bodyOf(upload, "multipart/form-data")),
      record({ one: file, many: some(file), note: anyText }),
    ),
    fc.tuple(fc.constant(bodyOf(binary, "application/octet-stream")), base64),
    fc.tuple(fc.constant(bodyOf(binary, "image/*")), record({ base64, contentType: fc.constant("image/png") })),
    fc.tuple(fc.constantFrom(bodyOf(string, "text/plain"), bodyOf(line, "application/xml")), anyText),
  );
  return fc.assert(
    fc.property(bodies, ([requestBody, body]) => expectSameInput(oneOperation("POST /x", { requestBody }), { body })),
    { ...options, numRuns: 100 },
  );
});

test.each([
  ["GET /files/{name}.{type}", [parameter("path", "name"), parameter("path", "type")], { name: "a.b", type: "json" }],
  ["GET /compare/{a}...{b}", [parameter("path", "a"), parameter("path", "b")], { a: "v1.2", b: "v1.3" }],
  ["GET /{+name}:cancel", [parameter("path", "name")], { name: "projects/a b/jobs/7" }],
  ["GET /{scope}/locks", [parameter("path", "scope", string, { "x-ms-skip-url-encoding": true })], { scope: "" }],
  ["GET /find?q={term}&kind=all", [parameter("path", "term")], { term: "a&b" }],
  ["GET /x/{id}", [parameter("path", "id", { type: "integer", format: "int64" })], { id: 2n ** 62n + 1n }],
  ["GET /x", [parameter("query", "tags", listOf(), { required: true })], { tags: [] }],
  ["GET /x", [parameter("query", "n", { anyOf: [integer, { enum: [""] }] })], { n: 5 }],
  [
    "GET /x",
    [parameter("query", "any", { type: "object" }), parameter("query", "n", integer)],
    { any: { a: "1" }, n: 1 },
  ],
  [
    "GET /x",
    [{ name: "query", in: "querystring", content: { "application/x-www-form-urlencoded": { schema: line } } }],
    { query: { sku: "a b", count: 2 } },
  ],
])("%s is read back with its odd values", (route, parameters, args) =>
  expectSameInput(oneOperation(route, { parameters }), args),
);
