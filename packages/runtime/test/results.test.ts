import { HttpResponse } from "msw";
import { expect, test } from "vitest";
import { describeApi, mockedNetwork, objectOf, oneOperation, parameter, runtimeFor, textOf } from "./support.ts";

const answerWith = mockedNetwork();

function resultOf(
  body,
  { type = "application/json", status = 200, headers = {}, route = "GET /x", operation = {}, options = {} } = {},
) {
  answerWith(() => new HttpResponse(body, { status, headers: { ...(type && { "content-type": type }), ...headers } }));
  return runtimeFor(oneOperation(route, operation), options).callTool("act");
}

test("JSON is compact unless it is asked to be pretty, and only an object is structured content", async () => {
  expect(await resultOf('\ufeff{ "a": [1] }')).toMatchObject({
    content: [{ text: '{"a":[1]}' }],
    structuredContent: { a: [1] },
  });
  expect(textOf(await resultOf('{"a":1}', { options: { pretty: true } }))).toBe('{\n  "a": 1\n}');
  expect(await resultOf("[1]")).not.toHaveProperty("structuredContent");
});

test("long numbers keep their digits", async () => {
  const body = '{"id":9007199254740993,"safe":9007199254740991,"amount":0.12345678901234567890}';
  const result = await resultOf(body);
  expect(textOf(result)).toBe(body);
  expect(result.structuredContent).toMatchObject({ id: "9007199254740993", safe: 9007199254740991 });
});

test("text is read in its charset, and a body that is not the JSON it claims stays text", async () => {
  expect(textOf(await resultOf(new Uint8Array([0x62, 0xe5, 0x74]), { type: "text/plain; charset=ISO-8859-1" }))).toBe(
    "båt",
  );
  expect(textOf(await resultOf("<html>"))).toBe("<html>");
  expect(textOf(await resultOf("diff --git", { type: "application/vnd.vendor.diff" }))).toBe("diff --git");
});

test.each([
  ["UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
  ["UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16()],
  ["UTF-16LE", (text) => Buffer.from(text, "utf16le")],
  ["ISO-8859-1", (text) => Buffer.from(text, "latin1")],
  ["ISO-8859-1", (text) => Buffer.from(text)],
  ["UTF-16", (text) => Buffer.from(text)],
])("XML that declares %s is read in the charset that it really has", async (declared, encode) => {
  const xml = `<?xml version="1.0" encoding="${declared}"?><a>båt</a>`;
  for (const status of [200, 400]) {
    expect(
      textOf(await resultOf(encode(xml), { type: "application/xml", status }))
        .split("\n")
        .at(-1),
    ).toBe(xml);
  }
});

test("UTF-8's byte order mark counts before the charset that the response names", async () => {
  const result = await resultOf(Buffer.from('\ufeff{"a":"båt"}'), { type: "application/json; charset=ISO-8859-1" });
  expect(result.structuredContent).toEqual({ a: "båt" });
});

test("bytes that only start like XML in UTF-16 are not read as it", async () => {
  const result = await resultOf(Buffer.from("\0<a record"), { type: "text/plain" });
  expect(textOf(result)).toContain("a record");
});

test("bytes become an image, audio or an embedded resource", async () => {
  const bytes = new Uint8Array([0, 255, 16]);
  const blockOf = async (type) => (await resultOf(bytes, { type })).content[0];
  expect(await blockOf("image/png")).toEqual({ type: "image", data: "AP8Q", mimeType: "image/png" });
  expect(await blockOf("audio/wav")).toEqual({ type: "audio", data: "AP8Q", mimeType: "audio/wav" });
  for (const type of ["application/pdf", "application/vnd.vendor.frames", null]) {
    expect(await blockOf(type)).toMatchObject({ type: "resource", resource: { blob: "AP8Q" } });
  }
});

test("an empty answer says its status and where the new thing is", async () => {
  const result = await resultOf(null, { status: 201, headers: { location: "/x/7" }, route: "POST /x" });
  expect([result.isError, textOf(result)]).toEqual([
    undefined,
    "The API answered with status 201 and no body.\nlocation: /x/7",
  ]);
});

test("useful headers are kept, those that lead on are shown, and cookies never", async () => {
  const headers = {
    link: '</x?page=2>; rel="next"',
    "x-ratelimit-remaining": "9",
    etag: '"a"',
    "set-cookie": "id=1",
    server: "s",
  };
  const result = await resultOf("[]", { headers });
  expect(result._meta).toEqual({
    status: 200,
    headers: { link: headers.link, "x-ratelimit-remaining": "9", etag: '"a"' },
  });
  expect(result.content.map(({ text }) => text)).toEqual(["[]", `link: ${headers.link}`]);

  const head = await resultOf(null, { headers, route: "HEAD /x" });
  expect(textOf(head)).toContain("server: s");
  expect(JSON.stringify(head)).not.toContain("id=1");
});

test("an ETag is shown where a write takes it back", async () => {
  answerWith(() => HttpResponse.json({}, { headers: { etag: '"v1"' } }));
  const api = describeApi({
    "GET /x": { operationId: "read" },
    "PUT /x": { parameters: [parameter("header", "If-Match")] },
  });
  expect(textOf(await runtimeFor(api).callTool("read"))).toContain('etag: "v1"');
});

test("a success that contradicts a pinned flag is an error", async () => {
  const schema = objectOf({ ok: { type: "boolean", enum: [true] } }, { required: ["ok"] });
  const operation = { responses: { 200: { description: "", content: { "application/json": { schema } } } } };
  const failed = await resultOf('{"ok":false,"error":"no_channel"}', { operation });
  expect([failed.isError, textOf(failed)]).toEqual([true, expect.stringMatching(/"ok" is false[\s\S]*no_channel/)]);
  expect((await resultOf('{"ok":true}', { operation })).isError).toBeUndefined();
  expect((await resultOf('{"ok":false}')).isError).toBeUndefined();
});

test("a resource is read, and its failure is thrown with the status", async () => {
  const runtime = runtimeFor(describeApi({ "GET /countries": { operationId: "getCountries" } }));
  answerWith(() => HttpResponse.json(["NO"]));
  expect(runtime.listResources()).toMatchObject([{ uri: "reference://countries" }]);
  expect(await runtime.readResource("reference://countries")).toEqual({
    contents: [{ uri: "reference://countries", mimeType: "application/json", text: '["NO"]' }],
  });
  answerWith(() => HttpResponse.json({}, { status: 404 }));
  await expect(runtime.readResource("reference://countries")).rejects.toThrow("404");
  await expect(runtime.readResource("reference://country")).rejects.toThrow('Did you mean "reference://countries"?');
});

test("hosts never see an operation, and an unknown tool is thrown with the nearest name", async () => {
  const runtime = runtimeFor(oneOperation("GET /x"));
  expect(Object.keys(runtime.listTools()[0])).toEqual(["name", "title", "description", "inputSchema", "annotations"]);
  await expect(runtime.callTool("acts")).rejects.toThrow('Did you mean "act"?');
});
