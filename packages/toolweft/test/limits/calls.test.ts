import { truncateSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { createFetchHandler } from "@toolweft/runtime/handlers";
import { buildMcpManifest, commandCredential, createMcpRuntime, loadDescription, parseArazzo } from "toolweft";
import { expect, onTestFinished, test, vi } from "vitest";
import { expectNamed, limitOf, nested } from "../../../../test-support/limits.ts";
import {
  binary,
  bodyOf,
  flood,
  flowsOf,
  folderWith,
  hasProgram,
  loopback,
  oneOperation,
  runCapped,
  textOf,
} from "./support.ts";

const EVENTS = { "content-type": "text/event-stream" };
const reading = oneOperation("GET /x");
const writing = oneOperation("POST /x", { requestBody: bodyOf({}) });
const call = (fetch, api = reading, args = {}) =>
  createMcpRuntime(buildMcpManifest(api), { fetch }).callTool("act", args);

async function callCapped(answer) {
  const { url } = await loopback(answer);
  return runCapped(["call", "api", "act", "--base-url", url], { cwd: folderWith({ api: reading }) });
}

function stopClock() {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date"] });
  onTestFinished(() => void vi.useRealTimers());
}

test.each([
  ["One call, with its retries", () => new Promise(() => {}), "timed out after"],
  ["Time in an event stream", async () => new Response(new ReadableStream(), { headers: EVENTS }), "still open after"],
])("%s", async (what, answer, message) => {
  stopClock();
  let result: unknown;
  await new Promise((isSent) => {
    result = call(() => {
      setImmediate(isSent);
      return answer();
    });
  });
  await vi.advanceTimersByTimeAsync(limitOf(what));
  expect(textOf(await result)).toContain(`${message} ${limitOf(what) / 1000} s`);
});

test.each([
  ["hangs", (response) => response.write("{")],
  [
    "inflates to nothing, without end",
    (response) => {
      response.writeHead(200, { "content-encoding": "gzip" }).write(gzipSync("").subarray(0, 10));
      flood(response, Buffer.from("000000ffff".repeat(13_000), "hex"));
    },
  ],
])("the time to fetch a file that %s", async (_, answer) => {
  const timeout = vi.spyOn(AbortSignal, "timeout");
  onTestFinished(() => timeout.mockRestore());
  const soon = AbortSignal.timeout(1000);
  timeout.mockReturnValue(soon);
  const { url, requests } = await loopback(answer);
  expectNamed("Time to fetch one file", (await loadDescription(url).catch((error) => error)).message);
  expect(timeout).toHaveBeenLastCalledWith(limitOf("Time to fetch one file"));
  await expect.poll(() => requests.every(({ socket }) => socket.destroyed)).toBe(true);
});

// At a terminal the command's children are found in the list of processes, and elsewhere by their group.
test.each([false, ...(hasProgram("ps") ? [true] : [])])("a credential's command, at a terminal: %s", async (isTTY) => {
  const what = "`--credential-command`";
  const before = process.stderr.isTTY;
  process.stderr.isTTY = isTTY;
  onTestFinished(() => void Object.assign(process.stderr, { isTTY: before }));
  const { promise: asked, resolve } = Promise.withResolvers();
  const { url } = await loopback((_, request) => resolve(request));
  stopClock();
  const failure = commandCredential(`"${process.execPath}" -e "http.get('${url}')" && echo token`)({}).catch(String);
  const { socket } = await asked;
  vi.advanceTimersByTime(limitOf(what)).useRealTimers();
  expect(await failure).toContain(`longer than ${limitOf(what) / 1000} s`);
  await expect.poll(() => socket.destroyed).toBe(true);
});

test("A run, checked before each step and wait", async () => {
  const what = "A run, checked before each step and wait";
  stopClock();
  const steps = ["a", "b"].map((stepId) => ({ stepId, operationId: "act" }));
  const manifest = buildMcpManifest(reading, { arazzo: parseArazzo(flowsOf([{ workflowId: "main", steps }])) });
  const onStep = () => vi.setSystemTime(Date.now() + limitOf(what) + 1);
  const runtime = createMcpRuntime(manifest, { fetch: async () => new Response() });
  expect(textOf(await runtime.callTool("main", {}, { onStep }))).toContain(
    `limit of ${(limitOf(what) / 1000).toLocaleString("en")} s`,
  );
});

test.each([
  ["Retries of a call", 429, () => ({ "retry-after": "0" }), (limit) => limit + 1],
  ["A `Retry-After` that is waited for", 429, (limit) => ({ "retry-after": `${limit / 1000 + 1}` }), () => 1],
  ["Redirects of a call", 302, () => ({ location: "/x" }), (limit) => limit + 1],
])("%s", async (what, status, headers, requests) => {
  const fetch = vi.fn(async () => new Response("", { status, headers: headers(limitOf(what)) }));
  expect((await call(fetch)).isError).toBe(true);
  expect(fetch).toHaveBeenCalledTimes(requests(limitOf(what)));
});

test("A response, compressed or not", async () => {
  const what = "A response, compressed or not";
  const { output } = await callCapped((response) => response.write(Buffer.alloc(limitOf(what) + 1)));
  expectNamed(what, output);
});

test("Size of an event stream", async () => {
  const { output } = await callCapped((response) => flood(response.writeHead(200, EVENTS), "data: 1\n\n".repeat(9000)));
  expect(output.slice(-300)).toContain(`still open after ${limitOf("Size of an event stream") / 2 ** 20} MiB`);
});

test("Nesting of arguments", async () => {
  const result = await call(vi.fn(), writing, { body: nested(limitOf("Nesting of arguments")) });
  expectNamed("Nesting of arguments", textOf(result));
});

test("A file from `--files`", async () => {
  const what = "A file from `--files`";
  const cwd = folderWith({ api: oneOperation("POST /x", { requestBody: bodyOf(binary, "image/png") }), huge: "" });
  truncateSync(join(cwd, "huge"), limitOf(what) + 1);
  const args = [
    "call",
    "api",
    "act",
    '{"body":"local-file:huge"}',
    "--files",
    ".",
    "--base-url",
    (await loopback()).url,
  ];
  expectNamed(what, (await runCapped(args, { cwd })).output);
});

test.each([
  ["A request's body", 413, (past) => "1".padEnd(past)],
  ["Nesting of a handler's input", 400, (past) => JSON.stringify(nested(past))],
])("%s", async (what, status, make) => {
  const handle = createFetchHandler(buildMcpManifest(writing, { forHandlers: true }), () => ({ act: vi.fn() }), {
    context: () => ({}),
  });
  const init = { method: "POST", body: make(limitOf(what) + 1), headers: { "content-type": "application/json" } };
  const response = await handle(new Request("http://127.0.0.1/x", init));
  expect(response.status).toBe(status);
  expectNamed(what, await response.text());
});
