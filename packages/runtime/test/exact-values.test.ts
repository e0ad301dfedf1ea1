import { expect, test } from "vitest";
import { takesLinearTime } from "../src/arguments/linear-pattern.ts";
import {
  binary,
  bodyOf,
  integer,
  listOf,
  loopback,
  objectOf,
  oneOperation,
  parameter,
  runtimeFor,
  string,
} from "./support.ts";

const preview = (operation, args) => runtimeFor(oneOperation("POST /x", operation)).previewCall("act", args);
const offering = (schema, ...types) => ({ content: Object.fromEntries(types.map((type) => [type, { schema }])) });

test.each([
  [{ type: "object" }, {}, "application/merge-patch+json"],
  [listOf({}), [], "application/json-patch+json"],
])("a patch of the schema %j is sent in a type that it can have", async (schema, body, type) => {
  const requestBody = offering(schema, "application/json-patch+json", "application/merge-patch+json");
  expect((await preview({ requestBody }, { body })).headers["content-type"]).toBe(type);
});

test.each([[["image/png", "image/jpeg"]], [["image/*"]], [["application/octet-stream"]]])(
  "bytes offered as %j may state their type",
  async (types) => {
    const body = { base64: "/9j/", contentType: "image/jpeg" };
    const sent = await preview({ requestBody: offering(binary, ...types) }, { body });
    expect([sent.headers["content-type"], ...sent.body]).toEqual(["image/jpeg", 255, 216, 255]);
  },
);

test("an empty list in a deepObject form is sent as a blank", async () => {
  const deep = { style: "deepObject", explode: true };
  const requestBody = bodyOf(objectOf({}), "application/x-www-form-urlencoded", {
    encoding: { rates: deep, items: deep },
  });
  const { body } = await preview({ requestBody }, { body: { rates: [], items: [{ rates: [] }] } });
  expect(decodeURIComponent(body)).toBe("rates=&items[0][rates]=");
});

test("null for a required parameter leaves its default", async () => {
  const parameters = [parameter("query", "v", { type: ["string", "null"], default: "1" }, { required: true })];
  expect((await preview({ parameters }, { v: null })).url).toBe("https://things.test/x?v=1");
});

test("neighbouring int64 ids are no duplicates", async () => {
  const requestBody = bodyOf({ ...listOf(integer), uniqueItems: true });
  const { body } = await preview({ requestBody }, { body: ["1234567890123456789", "1234567890123456790"] });
  expect(body).toBe("[1234567890123456789,1234567890123456790]");
  await expect(preview({ requestBody }, { body: [1, 1] })).rejects.toThrow(/duplicate/);
});

test.each([
  "^AC[0-9a-f]{32}$",
  "^\\d+\\.\\d+\\.\\d+$",
  "^[^@]+@.+$",
  "[a-z]+",
  "^(a|b|c)?x*$",
  "^a+$|^b+$",
  "^.*\\.png$",
])("the pattern %s is linear", (pattern) => expect(takesLinearTime(pattern)).toBe(true));

test.each([
  "\\s+$",
  "^a*a*$",
  "^.*\\d+\\.",
  "^x|a+b",
  "^(a+)+$",
  "^(.*)\\1$",
  `^${"a?".repeat(40)}$`,
  `^${"(a|a)".repeat(40)}$`,
])("the pattern %s may be slow", (pattern) => expect(takesLinearTime(pattern)).toBe(false));

test("a slow pattern is left to the API", async () => {
  const parameters = [parameter("query", "a", { ...string, pattern: "^.*\\S*.*\\S*.*\\S+.*@$" })];
  expect((await preview({ parameters }, { a: "a".repeat(400) })).url).toContain("a".repeat(400));
});

async function answered(type, body, operation = {}) {
  const api = await loopback((response) => response.writeHead(200, { "content-type": type }).end(body));
  return runtimeFor(oneOperation("GET /x", operation), { baseUrls: api.url }).callTool("act");
}

test.each([
  ["application/vnd.raw+json", Buffer.from([0x89, 0x50, 0xff])],
  ["text/csv", Buffer.from("ü,b\n", "latin1")],
  ["application/xml", Buffer.from('<?xml version="1.0"?><a>ü</a>', "latin1")],
])("%s that does not decode is returned as its bytes", async (type, bytes) => {
  expect((await answered(type, bytes)).content[0].resource.blob).toBe(bytes.toString("base64"));
});

test("declared JSON is read as such when it comes as plain text", async () => {
  const responses = { 200: { description: "", ...bodyOf(objectOf({ ok: { type: "boolean", enum: [true] } })) } };
  expect((await answered("text/plain", '{"ok":false}', { responses })).isError).toBe(true);
});

test("a body given as JSON text keeps every digit of its decimals", async () => {
  const requestBody = bodyOf(objectOf({ rates: listOf({ type: "number", maximum: 1 }), count: integer }));
  const { body } = await preview({ requestBody }, { body: '{"rates":[0.12345678901234567890],"count":2.0}' });
  expect(body).toBe('{"rates":[0.12345678901234567890],"count":2}');
  await expect(preview({ requestBody }, { body: '{"rates":[1.12345678901234567890]}' })).rejects.toThrow("rates[0]");
});

test("a key that an object's field shares with another input is sent once, or refused when the values differ", async () => {
  const paging = objectOf({ page: integer, size: integer });
  const parameters = ["a", "b"].map((name) => parameter("query", name, paging));
  parameters.push(parameter("query", "page", integer));
  const { url } = await preview({ parameters }, { a: { page: 1 }, b: { page: 1, size: 2 }, page: 1 });
  expect(url).toBe("https://things.test/x?page=1&size=2");
  await expect(preview({ parameters }, { a: { size: 1 }, b: { size: 2 } })).rejects.toThrow('both set "size"');
  await expect(preview({ parameters }, { a: { page: 1 }, page: 2 })).rejects.toThrow('both set "page"');
});

test.each([
  ["plain", "text/csv; charset=ISO-8859-1", "text/csv; charset=ISO-8859-1"],
  ["blåbær", "text/csv; charset=ISO-8859-1", "text/csv; charset=utf-8"],
  ["plain", 'text/csv; charset="utf-16"; header=present', "text/csv; charset=utf-8; header=present"],
])("the text %s, declared as %s, is sent as %s", async (body, declared, sent) => {
  expect((await preview({ requestBody: bodyOf(string, declared) }, { body })).headers["content-type"]).toBe(sent);
});

test.each([
  ["plain", "ISO-8859-1", "ISO-8859-1"],
  ["blåbær", "ISO-8859-1", "UTF-8"],
  ["plain", "utf-16", "UTF-8"],
])("XML with the text %s that declares %s is sent declaring %s", async (text, declared, sent) => {
  const xml = (charset) => `<?xml version="1.0" encoding='${charset}'?><a encoding="x">${text}</a>`;
  const request = await preview({ requestBody: bodyOf(string, "application/xml") }, { body: xml(declared) });
  expect(request.body).toBe(xml(sent));
});

test("an optional header whose object has no value in any field is not sent", async () => {
  const parameters = [parameter("header", "Tenant", objectOf({ id: { type: ["string", "null"] } }))];
  expect((await preview({ parameters }, { Tenant: { id: null } })).headers).not.toHaveProperty("tenant");
});

test.each([
  ["a b&c", "ISO-8859-1"],
  ["blåbær", "utf-8"],
])("a form with the text %s, declared as ISO-8859-1, is sent as %s", async (name, sent) => {
  const form = "application/x-www-form-urlencoded; charset=";
  const requestBody = bodyOf(objectOf({ name: string }), `${form}ISO-8859-1`);
  expect((await preview({ requestBody }, { body: { name } })).headers["content-type"]).toBe(form + sent);
});
