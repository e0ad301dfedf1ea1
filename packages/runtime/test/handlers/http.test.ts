import { buildMcpManifest } from "@toolweft/core";
import { createFetchHandler, grants } from "@toolweft/runtime/handlers";
import { expect, onTestFinished, test, vi } from "vitest";
import {
  binary,
  bodyOf,
  describeApi,
  integer,
  objectOf,
  oneOperation,
  parameter,
  securedBy,
  served,
  string,
} from "./support.ts";

const refusal = async (answering) => {
  const response = await answering;
  return [response.status, (await response.json()).detail];
};

function routed(routes, rest = {}, options = {}) {
  const operations = Object.fromEntries(
    Object.entries(routes).map(([route, more]) => [route, { operationId: route, ...more }]),
  );
  const handlers = Object.fromEntries(
    Object.keys(routes).map((route) => [route, () => ({ status: 200, headers: { route } })]),
  );
  const { send } = served(describeApi(operations, rest), handlers, options);
  return { send, routeOf: async (...request) => (await send(...request)).headers.get("route") };
}

test("the most specific route wins, in whatever order they are written", async () => {
  const routes = [
    "GET /a/{+rest}",
    "GET /a/{id}",
    "GET /a/{id}.json",
    "GET /a/me",
    "GET /a/{id}.min.json",
    "POST /a/{id}:undo",
    "GET /",
    "GET /b/",
  ];
  const { routeOf } = routed(Object.fromEntries(routes.map((route) => [route, {}])));
  const found = await Promise.all(
    ["/a/b/c", "/a/7", "/a/7.json", "/a/me", "/a/7.min.json"].map((path) => routeOf(path)),
  );
  expect([...found, await routeOf("/a/7:undo", { method: "POST" }), await routeOf("/"), await routeOf("/b/")]).toEqual(
    routes,
  );
});

test("operations on one route are told apart by the values that they pin", async () => {
  const target = (name) => ({ parameters: [parameter("header", "X-Target", { enum: [name] }, { required: true })] });
  const { routeOf, send } = routed({
    "POST /#a": target("A"),
    "POST /#b": target("B"),
    "GET /x?acl": {},
    "GET /x": {},
  });
  expect(await routeOf("/", { method: "POST", headers: { "x-target": "B" } })).toBe("POST /#b");
  expect([await routeOf("/x?acl"), await routeOf("/x")]).toEqual(["GET /x?acl", "GET /x"]);
  expect((await send("/", { method: "POST", headers: { "x-target": "C" } })).status).toBe(400);
});

test("paths start with the server's, and other paths and methods are refused", async () => {
  const servers = [{ url: "https://things.test/v1/" }];
  const { send } = routed({ "GET /x": {}, "PUT /x": {} }, { servers });
  expect([
    (await send("/v1/x")).status,
    (await send("/x")).status,
    (await send("/v1/x", { method: "HEAD" })).status,
  ]).toEqual([200, 404, 200]);
  const { status, headers } = await send("/v1/x", { method: "DELETE" });
  expect([status, headers.get("allow")]).toEqual([405, "GET, PUT"]);
  expect(await routed({ "GET /x": {} }, { servers }, { basePath: "/" }).routeOf("/x")).toBe("GET /x");
});

test("operations that curation hides or reshapes are served as they are declared", async () => {
  const requestBody = bodyOf(objectOf({ name: string }));
  const description = describeApi({
    "POST /x": { operationId: "act", requestBody, parameters: [parameter("query", "team")] },
    "GET /old": { operationId: "old", deprecated: true },
  });
  const seen = [];
  const note = (_, input) => seen.push(input) && { status: 200 };
  const { send, local } = served(
    description,
    { act: note, old: note },
    { build: { layout: "flat", fixed: { team: "red" } } },
  );
  await local.callTool("act", { name: "a" });
  await send("/old");
  expect(seen).toEqual([{ team: "red", body: { name: "a" } }, {}]);
  expect(local.listTools().map(({ name }) => name)).toEqual(["act"]);
});

const thing = objectOf(
  { id: { ...integer, readOnly: true }, name: string, self: { $ref: "#/components/schemas/thing" } },
  { required: ["name"] },
);
const creating = oneOperation(
  "POST /x",
  {
    parameters: [parameter("query", "limit", { ...integer, maximum: 9, default: 5 })],
    requestBody: { required: true, ...bodyOf(thing) },
  },
  { components: { schemas: { thing } } },
);

test("an input has its parameters' defaults, and no field that is undeclared or read-only", async () => {
  const { post, inputs } = served(creating);
  await post("/x?other=1", '{"name":"a","id":1,"admin":true,"__proto__":{"admin":true}}');
  expect(inputs).toStrictEqual([{ limit: 5, body: { name: "a" } }]);
});

test.each([
  ["/x?limit=ten", '{"name":"a"}', 400, "limit must be of type integer."],
  ["/x?limit=10", '{"name":"a"}', 400, "limit must be at most 9."],
  ["/x?limit=1&limit=2", '{"name":"a"}', 400, "limit must be of type integer."],
  ["/x?limit=-9007199254740993", '{"name":"a"}', 400, "limit is too large for an integer that is no int64."],
  ["/x?limit=%ff", '{"name":"a"}', 400, "The request holds a percent sign that is no escape of UTF-8."],
  ["/x", '{"name":"a","self":{}}', 400, "body.self.name is required."],
  ["/x", "", 400, "body is required."],
  ["/x", "{", 400, "The body must be JSON."],
  ...[
    [201, "1"],
    [5000, "1"],
    [50_000, "9007199254740993"],
  ].map(([levels, innermost]) => [
    "/x",
    `${'{"self":'.repeat(levels)}${innermost}${"}".repeat(levels)}`,
    400,
    "The input is nested deeper than the limit of 200 levels.",
  ]),
])("a bad request is refused with its cause: %s %#", async (path, body, ...expected) => {
  const { post, inputs } = served(creating);
  expect([await refusal(post(path, body)), inputs]).toEqual([expected, []]);
});

test("a body of another type, or past the limit, reaches no handler", async () => {
  const { post, send, inputs } = served(creating, undefined, { maxBodyBytes: 100 });
  expect(await refusal(post("/x", '{"name":"a"}', "text/plain"))).toEqual([
    415,
    "The body's Content-Type must be application/json.",
  ]);
  const endless = new ReadableStream({ pull: (controller) => controller.enqueue(new Uint8Array(64)) });
  expect(await refusal(send("/x", { method: "POST", body: endless, duplex: "half" }))).toEqual([
    413,
    "The body is over the limit of 100 bytes.",
  ]);
  expect(inputs).toEqual([]);
});

test("a browser's form is read, and a broken one is refused", async () => {
  const requestBody = bodyOf(
    objectOf({ file: binary, size: integer, meta: objectOf({ a: integer }) }),
    "multipart/form-data",
  );
  const { send, post, inputs } = served(oneOperation("POST /x", { requestBody }));
  const body = new FormData();
  body.set("file", new Blob([Uint8Array.of(255, 0)], { type: "image/png" }), "é.png");
  body.set("size", "2");
  body.set("meta", new Blob(['{"a":1}'], { type: "application/json" }));
  await send("/x", { method: "POST", body });
  expect(inputs).toEqual([
    { body: { file: { base64: "/wA=", filename: "é.png", contentType: "image/png" }, size: 2, meta: { a: 1 } } },
  ]);
  expect((await post("/x", "--b\r\nhalf", "multipart/form-data; boundary=b")).status).toBe(400);
});

test("a recursive union is checked without exponential work", async () => {
  const next = { $ref: "#/components/schemas/node" };
  const node = { anyOf: [objectOf({ next, a: string }), objectOf({ next, b: string })] };
  const { post } = served(
    oneOperation("POST /x", { requestBody: bodyOf(next) }, { components: { schemas: { node } } }),
  );
  expect((await post("/x", `${'{"next":'.repeat(150)}1${"}".repeat(150)}`)).status).toBe(400);
});

const secured = describeApi(
  {
    "GET /open": { operationId: "open", security: [] },
    "GET /read": { operationId: "read", security: [{ oauth: ["read"] }] },
    "GET /write": { operationId: "write", security: [{ oauth: ["read", "write"] }, { key: [] }] },
  },
  securedBy({ oauth: { type: "oauth2", flows: {} }, key: { type: "apiKey", in: "header", name: "key" } }),
);
const greet = (caller) => ({ status: 200, headers: { caller: caller.name } });
const access = {
  context: ({ request }) =>
    request.headers.has("authorization") ? { name: "ada", held: { oauth: ["read"] } } : undefined,
  permits: (requirements, caller) => grants(requirements, caller?.held),
};

test.each([
  ["no caller gets 401", {}, false, [401, 401, 401]],
  ["a caller gets what is permitted", {}, true, [200, 200, 403]],
  ["an anonymous caller gets only what is public", { anonymous: { name: "guest" } }, false, [200, 401, 401]],
  ["noContext chooses the answer", { noContext: () => new Response(null, { status: 407 }) }, false, [407, 407, 407]],
  ["a promise permits nothing", { permits: async () => false }, true, [403, 403, 403]],
  ["a context that throws is a failure", { context: () => Promise.reject(new Error("down")) }, true, [500, 500, 500]],
])("%s", async (_, options, isSignedIn, statuses) => {
  const { send } = served(secured, { open: greet, read: greet, write: greet }, { ...access, ...options });
  const headers = isSignedIn ? { authorization: "Bearer t" } : {};
  const responses = await Promise.all(["/open", "/read", "/write"].map((path) => send(path, { headers })));
  expect(responses.map(({ status }) => status)).toEqual(statuses);
});

test("a set-up that would check no scope, or lacks what handlers need, is refused", () => {
  expect(() => served(secured)).toThrow('"read" needs a scope');
  expect(() => createFetchHandler(buildMcpManifest(secured), () => ({}), access)).toThrow("forHandlers");
});

test.each([
  ["^(\\w+\\s?)*$", "one two\u00a0three", `${"a".repeat(5000)}!`],
  ["^([^\\s,]+,?)+$", "a,b", `${"a".repeat(5000)}\u2003`],
  ["^(.+)+\\.$", "😀.", `${"a".repeat(5000)}\r.`],
  ["^(?!x)(a|b)+$", "ab", "xa"],
])("the pattern %s is enforced, and no text makes it backtrack for ever", async (pattern, good, bad) => {
  const { post } = served(oneOperation("POST /x", { requestBody: bodyOf({ ...string, pattern }) }));
  const statusFor = async (text) => (await post("/x", JSON.stringify(text))).status;
  expect([await statusFor(good), await statusFor(bad)]).toEqual([200, 400]);
});

test("a JSON body may start with a byte order mark, and broken UTF-8 is refused", async () => {
  const { post, inputs } = served(creating);
  await post("/x", '\ufeff{"name":"é"}');
  expect(await refusal(post("/x", Buffer.from('{"name":"é"}', "latin1")))).toEqual([
    400,
    "The body is not valid UTF-8.",
  ]);
  await post("/x", Buffer.from('{"name":"é"}', "latin1"), "application/json; charset=iso-8859-1");
  expect(inputs.map(({ body }) => body.name)).toEqual(["é", "é"]);
});

test("an onError that rejects harms nothing", async () => {
  const logged = vi.spyOn(console, "error").mockImplementation(() => {});
  onTestFinished(() => logged.mockRestore());
  const { send } = served(oneOperation("GET /x"), {}, { onError: () => Promise.reject(new Error("no log")) });
  expect((await send("/x")).status).toBe(500);
  await expect.poll(() => logged.mock.calls).toMatchObject([[{ code: "missing-handler" }, { message: "no log" }]]);
});
