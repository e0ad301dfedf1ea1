import { describe, expect, test } from "vitest";
import {
  binary,
  bodyOf,
  describeApi,
  formDataOf,
  integer,
  listOf,
  objectOf,
  oneOperation,
  parameter,
  runtimeFor,
  string,
} from "./support.ts";

const preview = (route, operation, args, rest?, options?) =>
  runtimeFor(oneOperation(route, operation, rest), options).previewCall("act", args);
const target = async (...call) => (await preview(...call)).url.replace("https://things.test", "");
const VALUES = ["red", ["red", "tan"], { R: 1, G: 2 }];

describe("styles", () => {
  test.each([
    ["path", "simple", false, ["/x/red", "/x/red,tan", "/x/R,1,G,2"]],
    ["path", "simple", true, ["/x/red", "/x/red,tan", "/x/R=1,G=2"]],
    ["path", "label", false, ["/x/.red", "/x/.red,tan", "/x/.R,1,G,2"]],
    ["path", "label", true, ["/x/.red", "/x/.red.tan", "/x/.R=1.G=2"]],
    ["path", "matrix", false, ["/x/;c=red", "/x/;c=red,tan", "/x/;c=R,1,G,2"]],
    ["path", "matrix", true, ["/x/;c=red", "/x/;c=red;c=tan", "/x/;R=1;G=2"]],
    ["query", "form", false, ["/x?c=red", "/x?c=red,tan", "/x?c=R,1,G,2"]],
    ["query", "form", true, ["/x?c=red", "/x?c=red&c=tan", "/x?R=1&G=2"]],
    ["query", "spaceDelimited", false, ["/x?c=red", "/x?c=red%20tan", "/x?c=R%201%20G%202"]],
    ["query", "pipeDelimited", false, ["/x?c=red", "/x?c=red%7Ctan", "/x?c=R%7C1%7CG%7C2"]],
    ["query", "deepObject", true, ["/x?c=red", "/x?c%5B%5D=red&c%5B%5D=tan", "/x?c%5BR%5D=1&c%5BG%5D=2"]],
  ])("%s, %s, explode %s", async (place, style, explode, expected) => {
    const operation = { parameters: [parameter(place, "c", {}, { style, explode })] };
    const route = place === "path" ? "GET /x/{c}" : "GET /x";
    expect(await Promise.all(VALUES.map((c) => target(route, operation, { c })))).toEqual(expected);
  });

  test.each([
    ["header", "simple", false, ["red", "red,tan", "R,1,G,2"]],
    ["header", "simple", true, ["red", "red,tan", "R=1,G=2"]],
    ["cookie", "form", false, ["c=red", "c=red,tan", "c=R,1,G,2"]],
    ["cookie", "cookie", true, ["c=red", "c=red; c=tan", "R=1; G=2"]],
  ])("%s, %s, explode %s", async (place, style, explode, expected) => {
    const operation = { parameters: [parameter(place, "c", {}, { style, explode })] };
    const requests = await Promise.all(VALUES.map((c) => preview("GET /x", operation, { c })));
    expect(requests.map(({ headers }) => headers.c ?? headers.cookie)).toEqual(expected);
  });

  test("allowReserved keeps reserved characters, but none that would add a parameter", async () => {
    const operation = { parameters: [parameter("query", "q", string, { allowReserved: true })] };
    expect(await target("GET /x", operation, { q: "a/b:c%2F 5%&admin=1#x+" })).toBe(
      "/x?q=a/b:c%2F%205%25%26admin=1%23x%2B",
    );
  });

  test("a parameter with content is written in its media type", async () => {
    const content = { "application/json": { schema: objectOf({ a: string }) } };
    const parameters = [
      { name: "f", in: "query", content },
      { name: "Arg", in: "header", content },
    ];
    const { url, headers } = await preview("GET /x", { parameters }, { f: { a: "b" }, Arg: { a: "é" } });
    expect([new URL(url).searchParams.get("f"), headers.arg]).toEqual(['{"a":"b"}', '{"a":"\\u00e9"}']);
  });

  test("a querystring parameter is the whole query", async () => {
    const content = { "application/x-www-form-urlencoded": { schema: objectOf({ a: string, b: listOf() }) } };
    const operation = { parameters: [{ name: "all", in: "querystring", content }] };
    expect(await target("GET /x", operation, { all: { a: "1 &+", b: ["x", "y"] } }, { openapi: "3.2.0" })).toBe(
      "/x?a=1%20%26%2B&b=x&b=y",
    );
  });
});

describe("paths", () => {
  const one = { parameters: [parameter("path", "id")] };
  const spanning = { parameters: [parameter("path", "id", string, { "x-multi-segment": true })] };

  test.each(["..", ".", "", "a/../../b", "..\\b"])("%j is refused", async (id) => {
    await expect(preview("DELETE /x/{id}/y", one, { id })).rejects.toThrow('"id" is part of the path');
    await expect(preview("DELETE /x/{id}", spanning, { id })).rejects.toThrow('"id" is part of the path');
  });

  test("dots that the template and a value make together are refused", async () => {
    await expect(preview("GET /x/.{id}", one, { id: "." })).rejects.toThrow("cannot hold the segments");
    const reserved = { parameters: [parameter("path", "id", string, { allowReserved: true })] };
    await expect(preview("GET /x/{id}", reserved, { id: "%2e%2E/y" })).rejects.toThrow("cannot hold the segments");
  });

  test("dots and escapes within a value stay data", async () => {
    expect(await target("GET /x/{id}", one, { id: "main...dev" })).toBe("/x/main...dev");
    expect(await target("GET /x/{id}", one, { id: "%2e%2e" })).toBe("/x/%252e%252e");
  });

  test("a spanning value may be empty in a read, and never changes the origin", async () => {
    expect(await target("GET /x/{id}", spanning, { id: "" })).toBe("/x/");
    expect(await target("GET /{id}/y", spanning, { id: "//other.test/a" })).toBe("/other.test/a/y");
    expect(await target("GET /{id}/y", spanning, { id: "" })).toBe("/y");
  });

  test("a path's fragment is not sent, and its query is merged", async () => {
    const operation = { parameters: [parameter("query", "v"), parameter("query", "n", integer)] };
    expect(await target("GET /x?list&v=1#Other", operation, { v: "2", n: 3 })).toBe("/x?list&v=2&n=3");
  });
});

describe("headers", () => {
  test("a line break cannot start another header, nor a semicolon another cookie", async () => {
    const operation = { parameters: [parameter("header", "Note"), parameter("cookie", "c")] };
    await expect(preview("GET /x", operation, { Note: "a\r\nAdmin: 1" })).rejects.toThrow('"Note" goes in a header');
    expect((await preview("GET /x", operation, { c: "a; admin=1" })).headers.cookie).toBe("c=a%3B%20admin%3D1");
  });

  test.each([
    [["application/xml", "application/json"], "application/json"],
    [["text/html", "application/vnd.api+json"], "application/vnd.api+json"],
    [["image/png", "image/jpeg"], "image/png, image/jpeg"],
  ])("%j is asked for as %s", async (types, accept) => {
    const responses = {
      200: { description: "", content: Object.fromEntries(types.map((type) => [type, {}])) },
      404: { description: "", content: { "application/problem+json": {} } },
    };
    expect((await preview("GET /x", { responses }, {})).headers.accept).toBe(accept);
  });
});

describe("bodies", () => {
  const send = (schema, type, body, rest?) => preview("POST /x", { requestBody: bodyOf(schema, type, rest) }, { body });

  test("a form repeats lists, writes objects as JSON, and nests deepObject fields", async () => {
    const schema = objectOf({ to: listOf(), meta: objectOf({}), items: listOf(objectOf({})) });
    const encoding = { items: { style: "deepObject", explode: true } };
    const body = { to: ["+1", "2"], meta: { a: 1 }, items: [{ id: "a", tax: ["t"] }] };
    const request = await send(schema, "application/x-www-form-urlencoded", body, { encoding });
    expect([...new URLSearchParams(request.body)].join(" ")).toBe(
      'to,+1 to,2 meta,{"a":1} items[0][id],a items[0][tax][],t',
    );
  });

  test("multipart files go last with their names and types, and a name cannot end its header", async () => {
    const schema = objectOf({ files: listOf(binary), meta: objectOf({}), tags: listOf() });
    const files = ["AP8=", { base64: "aGk", filename: 'a"\r\nX: 1.txt', contentType: "text/plain" }];
    const { body, headers } = await send(schema, "multipart/form-data", { files, meta: { a: 1 }, tags: ["x", "ü"] });
    const form = await formDataOf({ bytes: body, headers });
    expect([...form.keys()]).toEqual(["meta", "tags", "tags", "files", "files"]);
    expect(form.getAll("tags")).toEqual(["x", "ü"]);
    const [first, second] = form.getAll("files");
    expect([...new Uint8Array(await first.arrayBuffer())]).toEqual([0, 255]);
    expect([second.type, await second.text()]).toEqual(["text/plain", "hi"]);
    expect(Buffer.from(body).toString()).toContain('filename="a%22%0D%0AX: 1.txt"');
    expect(Buffer.from(body).toString()).toContain('name="meta"\r\nContent-Type: application/json\r\n\r\n{"a":1}');
  });

  test("any multipart field takes a file", async () => {
    const { body, headers } = await send(objectOf({ note: string }), "multipart/form-data", {
      note: { base64: "aGk=", filename: "n.txt" },
    });
    const note = (await formDataOf({ bytes: body, headers })).get("note");
    expect([note.name, await note.text()]).toEqual(["n.txt", "hi"]);
  });

  test("an object in a form is spread when its encoding states the default style", async () => {
    const encoding = { at: { style: "form", explode: true } };
    const { body } = await send(
      objectOf({ at: objectOf({}) }),
      "application/x-www-form-urlencoded",
      { at: { x: 1, y: 2 } },
      { encoding },
    );
    expect(body).toBe("x=1&y=2");
  });

  test.each([
    [["file"], "multipart/form-data"],
    [[], "application/json"],
  ])("a body that is offered as both and requires %j goes as %s", async (required, type) => {
    const schema = objectOf({ file: binary }, { required });
    const requestBody = { content: { "application/json": { schema }, "multipart/form-data": { schema } } };
    expect((await preview("POST /x", { requestBody }, { body: { file: "AP8Q" } })).headers["content-type"]).toContain(
      type,
    );
  });

  test("text, XML and bytes are sent as they are", async () => {
    expect((await send(string, "text/plain", '"a"')).body).toBe('"a"');
    expect((await send(objectOf({ a: string }), "application/xml", "<a/>")).body).toBe("<a/>");
    expect([...(await send(binary, "image/png", "data:image/png;base64,AP8Q")).body]).toEqual([0, 255, 16]);
  });

  test("a path given for bytes is refused, not read and not sent as garbage", async () => {
    await expect(send(binary, "application/octet-stream", "./report.pdf")).rejects.toThrow("in base64");
  });
});

describe("servers", () => {
  const withServer = (url, options?) => preview("GET /x", {}, {}, { servers: url ? [{ url }] : [] }, options);

  test.each([undefined, "/v1", "https://your-domain.things.test", "https://{tenant}.things.test"])(
    "%s needs a base URL",
    async (url) => {
      await expect(withServer(url)).rejects.toThrow("--base-url");
    },
  );

  test("a path that merely looks like a placeholder is used", async () => {
    expect((await withServer("https://things.test/your-account/")).url).toBe("https://things.test/your-account/x");
  });

  test("an override replaces the server, and keeps its own query", async () => {
    expect((await withServer("/v1", { baseUrls: { api: "http://127.0.0.1:1/v2/?t=1" } })).url).toBe(
      "http://127.0.0.1:1/v2/x?t=1",
    );
  });

  test("a wrong override is refused at once", () => {
    const description = describeApi({});
    expect(() => runtimeFor(description, { baseUrls: "localhost:8080" })).toThrow("http://");
    expect(() => runtimeFor(description, { baseUrls: { apy: "http://127.0.0.1" } })).toThrow('Did you mean "api"?');
  });
});
