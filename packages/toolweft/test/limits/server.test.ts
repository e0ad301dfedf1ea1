import { estimateTokens } from "@toolweft/manifest";
import { skillExtension } from "@toolweft/server";
import { buildMcpManifest, createHttpHandler, createMcpRuntime } from "toolweft";
import { expect, onTestFinished, test, vi } from "vitest";
import { expectNamed, limitOf, nested, times } from "../../../../test-support/limits.ts";
import { questionFor } from "../../../server/src/question.ts";
import { connect } from "../../../server/test/support.ts";
import {
  bodyOf,
  callMessage,
  capped,
  describeApi,
  folderWith,
  loopback,
  objectOf,
  oneOperation,
  parameter,
  post,
  runCapped,
  sendJson,
  serveOverHttp,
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
