import { spawn } from "node:child_process";
import { once } from "node:events";
import { describe, expect, test } from "vitest";
import {
  CLI,
  describeApi,
  folderWith,
  integer,
  loopback,
  parameter,
  sendJson,
  serve,
  textOf,
  toolweft,
} from "./support.ts";

const api = describeApi({
  "GET /things/{id}": { operationId: "getThing", parameters: [parameter("path", "id", integer)] },
  "GET /countries": { operationId: "getCountries" },
  "GET /broken": { parameters: [{ $ref: "#/components/parameters/Gone" }] },
});
const flow = {
  arazzo: "1.0.1",
  info: { title: "Flows", version: "1" },
  sourceDescriptions: [{ name: "things", url: "./api.json" }],
  workflows: [
    {
      workflowId: "poll",
      steps: [
        { stepId: "first", operationId: "getCountries" },
        {
          stepId: "wait",
          operationId: "getCountries",
          successCriteria: [{ condition: "$response.body#/done == true" }],
          onFailure: [{ name: "again", type: "retry", retryAfter: 0.3, retryLimit: 50 }],
        },
      ],
    },
  ],
};

describe.each([
  ["the initialize handshake", undefined],
  ["the 2026-07-28 revision", { versionNegotiation: { mode: { pin: "2026-07-28" } } }],
])("with %s", (_era, clientOptions) => {
  const start = (file, { url }) =>
    serve([file, "--base-url", url], { cwd: folderWith({ "api.json": api, "flow.json": flow }), clientOptions });

  test("tools and resources are listed and used, and a broken operation is reported", async () => {
    const upstream = await loopback((response, { url }) => sendJson(response, { url }));
    const { client, call, stderr } = await start("api.json", upstream);
    expect(client.getNegotiatedProtocolVersion()).toBe(clientOptions ? "2026-07-28" : "2025-11-25");
    expect((await client.listTools()).tools[0]).toMatchObject({
      name: "get_thing",
      annotations: { readOnlyHint: true },
    });
    expect((await call("get_thing", { id: 7 })).structuredContent).toEqual({ url: "/things/7" });
    expect((await client.listResources()).resources).toMatchObject([{ uri: "reference://countries" }]);
    expect((await client.readResource({ uri: "reference://countries" })).contents[0].text).toBe('{"url":"/countries"}');
    await expect.poll(() => stderr()).toMatch(/api\.json:\d+: .*Gone.*GET \/broken/);
  });

  test("bad arguments are a result, and an unknown name is a protocol error", async () => {
    const { client, call } = await start("api.json", await loopback());
    const result = await call("get_thing", { id: "seven" });
    expect([result.isError, textOf(result)]).toEqual([true, expect.stringContaining("id must be of type integer")]);
    await expect(call("get_things")).rejects.toMatchObject({
      code: -32602,
      message: expect.stringContaining('"get_thing"'),
    });
    await expect(client.readResource({ uri: "reference://nothing" })).rejects.toThrow("no resource");
  });

  test("cancelling ends the request, and the next call works", async () => {
    const controller = new AbortController();
    const upstream = await loopback((response, _, earlier) => (earlier ? sendJson(response, {}) : controller.abort()));
    const { call } = await start("api.json", upstream);
    await expect(call("get_thing", { id: 1 }, { signal: controller.signal })).rejects.toThrow();
    await expect.poll(() => upstream.requests[0].socket.destroyed).toBe(true);
    expect((await call("get_thing", { id: 2 })).isError).toBeFalsy();
  });

  test("a workflow's steps are progress, and cancelling stops it during a wait", async () => {
    const upstream = await loopback();
    const { call } = await start("flow.json", upstream);
    const controller = new AbortController();
    const seen = [];
    const onprogress = ({ progress, message }) => seen.push(`${progress} ${message}`) === 2 && controller.abort();
    await expect(call("poll", {}, { signal: controller.signal, onprogress })).rejects.toThrow();
    await new Promise((resolve) => setTimeout(resolve, 900));
    expect([seen, upstream.requests.length]).toEqual([["1 first: success", "2 wait: failure"], 2]);
  });
});

const INITIALIZE = JSON.stringify({
  jsonrpc: "2.0",
  id: 0,
  method: "initialize",
  params: { protocolVersion: "2025-11-25", capabilities: {}, clientInfo: { name: "tests", version: "1" } },
});

test("a long integer keeps its digits, a bad line is answered, and calls finish after the input ends", async () => {
  const upstream = await loopback();
  const call =
    '{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"get_thing","arguments":{"id":9007199254740993}}}';
  const options = { cwd: folderWith({ "api.json": api }), input: `${INITIALIZE}\r\nnot json\n\n${call}` };
  const { code, stdout } = await toolweft(["serve", "api.json", "--base-url", upstream.url], options);
  const replies = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect([code, upstream.routes()]).toEqual([0, ["GET /things/9007199254740993"]]);
  expect(replies.map(({ id, error }) => error?.code ?? id).sort()).toEqual([-32700, 0, 1]);
});

test("the server ends quietly when its output is closed", async () => {
  const child = spawn(process.execPath, [CLI, "serve", "api.json"], {
    cwd: folderWith({ "api.json": describeApi({ "GET /x": {} }) }),
  });
  child.stdout.destroy();
  child.stdin.write(`${INITIALIZE}\n`);
  expect(await once(child, "exit")).toEqual([0, null]);
});
