import { setTimeout as sleep } from "node:timers/promises";
import { estimateTokens } from "@toolweft/manifest";
import { skillExtension } from "@toolweft/server";
import { buildMcpManifest, createHttpHandler, createMcpRuntime, redisStore, serveHttp } from "toolweft";
import { expect, onTestFinished, test, vi } from "vitest";
import { expectNamed, limitOf, nested, times } from "../../../../test-support/limits.ts";
import { questionFor } from "../../../server/src/question.ts";
import { memoryStore, withMemoryFallback } from "../../../server/src/store.ts";
import { connect } from "../../../server/test/support.ts";
import {
  bodyOf,
  callMessage,
  capped,
  describeApi,
  folderWith,
  freePort,
  hasProgram,
  loopback,
  objectOf,
  oneOperation,
  parameter,
  post,
  runCapped,
  sendJson,
  serveOverHttp,
  startProgram,
  string,
  textOf,
} from "./support.ts";

const reading = oneOperation("GET /x");
const PING = '{"jsonrpc":"2.0","id":1,"method":"ping"}';
const words = (count) => times(count, (at) => `word${at}`);

/** One call's result, and a way to read what is kept of it. */
async function resultOf(answer) {
  const server = await connect(reading, await loopback(answer));
  const result = await server.call("act");
  const uri = /result:\/\/\w+/.exec(textOf(result))?.[0];
  return {
    ...server,
    result,
    uri,
    read: async (select) => textOf(await server.call("read_resource", { uri, select })),
  };
}

test.each([
  [
    "Tools that `--mode auto` lists",
    (count) => describeApi(Object.fromEntries(times(count, (at) => [`GET /x${at}`, {}]))),
  ],
  [
    "What the listed tools cost",
    (tokens) => oneOperation("GET /x", { parameters: [parameter("query", "a", { enum: words(tokens / 2) })] }),
  ],
])("%s", async (what, make) => {
  expect(await (await connect(make(limitOf(what) + 1), { mode: "auto" })).names()).toContain("search_tools");
  expect(await (await connect(make(limitOf(what) / 4), { mode: "auto" })).names()).not.toContain("search_tools");
});

test("A schema in one answer of `describe_tool`", async () => {
  const limit = limitOf("A schema in one answer of `describe_tool`");
  const inner = objectOf(Object.fromEntries(words(limit / 4).map((name) => [name, string])));
  const { call } = await connect(oneOperation("POST /x", { requestBody: bodyOf(objectOf({ inner })) }), {
    mode: "search",
  });
  expect(estimateTokens(JSON.stringify(inner))).toBeGreaterThan(limit);
  expect(estimateTokens(textOf(await call("describe_tool", { name: "act" })))).toBeLessThan(limit);
});

test("a result is cut, and kept for a time", async () => {
  const { result, read } = await resultOf((response) => sendJson(response, words(limitOf("A result") / 2)));
  expect(estimateTokens(textOf(result))).toBeLessThan(limitOf("A result"));
  expect(await read("$[1]")).toContain("word1");
  const later = vi
    .spyOn(performance, "now")
    .mockReturnValue(performance.now() + limitOf("Time that a result is kept") + 1);
  onTestFinished(() => later.mockRestore());
  await expect.poll(() => read("$[1]")).toContain("is not kept");
});

test("Kept results in memory", async () => {
  const store = memoryStore();
  const half = "x".repeat(limitOf("Kept results in memory") / 2 - 1);
  const kept = (...keys) => Promise.all(keys.map(async (key) => (await store.get(key)) !== undefined));
  for (const key of ["a", "b"]) await store.set(key, half, 60_000);
  expect(await kept("a", "b")).toEqual([true, true]);
  await store.set("c", "", 60_000);
  expect(await kept("a", "b", "c")).toEqual([false, true, true]);
});

test.runIf(hasProgram("redis-server"))("Kept results that go to Redis in that time", async () => {
  const port = await freePort();
  await startProgram("redis-server", ["--bind", "127.0.0.1", "--port", `${port}`, "--save", ""], /Ready to accept/);
  const shared = await redisStore(`redis://127.0.0.1:${port}`);
  onTestFinished(() => shared.close());
  await expect.poll(() => shared.count("stored", 60_000, 0)).toBeDefined();
  const result = "x".repeat(2000);
  await shared.count("stored", 60_000, limitOf("Kept results that go to Redis in that time") - result.length);
  const store = withMemoryFallback(shared);
  for (const key of ["within", "past"]) await store.set(key, result, 60_000);
  expect(await Promise.all([shared.get("within"), shared.get("past"), store.get("past")])).toEqual([
    result,
    undefined,
    result,
  ]);
});

test("Waiting for calls after SIGTERM", async () => {
  const api = await loopback(() => {});
  const { url, close } = await serveHttp(createMcpRuntime(buildMcpManifest(reading), { baseUrls: api.url }), {
    port: 0,
  });
  const answer = post(url, callMessage("act")).catch(() => "cut off");
  await expect.poll(() => api.requests).toHaveLength(1);
  const clock = vi.spyOn(Date, "now").mockReturnValue(Date.now());
  onTestFinished(() => clock.mockRestore());
  const closing = close();
  clock.mockReturnValue(Date.now() + limitOf("Waiting for calls after SIGTERM") - 1);
  expect(await Promise.race([closing, sleep(300, "waiting")])).toBe("waiting");
  clock.mockReturnValue(Date.now() + 1);
  await Promise.all([closing, answer]);
  clock.mockRestore();
  await expect.poll(() => api.requests[0].socket.destroyed).toBe(true);
});

test("An image or a sound, in base64", async () => {
  const image = Buffer.alloc((limitOf("An image or a sound, in base64") / 4) * 3 + 1, 200);
  const { result } = await resultOf((response) => response.writeHead(200, { "content-type": "image/png" }).end(image));
  expect(textOf(result)).toContain("too many to show");
});

test("a kept result is read within limits", async () => {
  const text = "x".repeat(limitOf("A kept result through `resources/read`"));
  const { client, uri, read } = await resultOf((response) => sendJson(response, [text, Array(200_000).fill(0)]));
  await expect(client.readResource({ uri })).rejects.toThrow("read_resource");
  const copies = Math.ceil(limitOf("Text that `select` matches") / text.length);
  expect(await read(`$[${Array(copies).fill(0)}]`)).toContain(`${limitOf("Text that `select` matches") / 2 ** 20} MiB`);
  const what = "Values that `select` matches";
  expectNamed(what, await read(`$[${Array(limitOf(what) / 200_000 + 1).fill(1)}][*]`));
});

test("Reads by one JSONPath, beyond 20 for each value that it meets", async () => {
  const { read } = await resultOf((response) => sendJson(response, words(limitOf("A result"))));
  expectNamed("Reads by one JSONPath, beyond 20 for each value that it meets", await read("$[?$[?@ == 1]]"));
  expect(await read("$[?@ == 'word7']")).toContain("word7");
});

test("a message over stdio that is too long or deep is refused, and the next is answered", async () => {
  const deep = JSON.stringify(nested(limitOf("Nesting of JSON") + 1));
  const input = [PING.padEnd(limitOf("A message over stdio") + 1), deep, PING].join("\n");
  const { stdout } = await runCapped(["serve", "api"], { cwd: folderWith({ api: reading }), input });
  const [long, tooDeep, answer] = stdout.split("\n");
  expectNamed("A message over stdio", long);
  expectNamed("Nesting of JSON", tooDeep);
  expect(JSON.parse(answer)).toMatchObject({ id: 1, result: {} });
});

test("A request over HTTP", async () => {
  const what = "A request over HTTP";
  const { url } = await serveOverHttp(["api"], { cwd: folderWith({ api: reading }), env: capped() });
  const refused = await post(url, PING.padEnd(limitOf(what) + 1), { "transfer-encoding": "chunked" });
  expectNamed(what, refused.json().error.message);
  expect([refused.status, (await post(url, PING)).status]).toEqual([413, 200]);
});

test("Requests over HTTP in a minute, for each caller", async () => {
  const what = "Requests over HTTP in a minute, for each caller";
  const handle = createHttpHandler(createMcpRuntime(buildMcpManifest(reading), { fetch: vi.fn() }));
  const body = JSON.stringify(times(limitOf(what) + 1, () => callMessage("act")));
  const response = await handle(
    new Request("http://127.0.0.1/mcp", { method: "POST", body, headers: { "content-type": "application/json" } }),
  );
  expect(response.status).toBe(429);
  expectNamed(what, await response.text());
});

test.each([
  ["Files of a skill over MCP", (past) => times(past - 1, (at) => [`${at}.md`, ""])],
  ["Size of a skill over MCP", (past) => [["a.md", "x".repeat(past)]]],
])("%s", async (what, make) => {
  const files = new Map([["SKILL.md", "---\nname: a\ndescription: A\n---\n"], ...make(limitOf(what) + 1)]);
  await expect(skillExtension("a", files)).rejects.toThrow(String(limitOf(what) % 2 ** 20 || limitOf(what) / 2 ** 20));
});

test("The question of an approval", async () => {
  const what = "The question of an approval";
  const runtime = createMcpRuntime(buildMcpManifest(oneOperation("POST /x", { requestBody: bodyOf({}) })));
  expectNamed(what, await questionFor("act", { body: Array(limitOf(what) / 2).fill(1) }, runtime).catch(String));
});
