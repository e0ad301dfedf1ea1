import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { buildMcpManifest, createMcpRuntime, credentialFromHeader, serveHttp } from "toolweft";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { limitOf } from "../../../../test-support/limits.ts";
import { memoryStore } from "../../../server/src/store.ts";
import {
  bodyOf,
  CLI,
  connectTo,
  folderWith,
  loopback,
  MODERN,
  oneOperation,
  postModernCall,
  serveOverHttp,
  shop,
  shopFlows,
  textOf,
} from "./support.ts";

const files = { "shop.json": shop, "flows.json": shopFlows };
const env = { API_KEY: "shop-secret" };

async function overStdio(args, { clientOptions, onQuestion }) {
  const client = new Client(
    { name: "tests", version: "1" },
    { ...clientOptions, capabilities: onQuestion ? { elicitation: {} } : {} },
  );
  if (onQuestion) client.setRequestHandler("elicitation/create", ({ params }) => onQuestion(params));
  onTestFinished(() => client.close());
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: [CLI, "serve", ...args], cwd: folderWith(files), env }),
  );
  return { call: (name, input = {}) => client.callTool({ name, arguments: input }) };
}
const overHttp = async (args, options) =>
  connectTo((await serveOverHttp(args, { cwd: folderWith(files), env })).url, options);

describe.each([
  ["stdio, after a handshake", overStdio, {}],
  ["stdio, 2026-07-28", overStdio, MODERN],
  ["HTTP, 2026-07-28", overHttp, MODERN],
])("over %s", (_name, connect, clientOptions) => {
  async function start(onQuestion) {
    const api = await loopback();
    return {
      api,
      ...(await connect(["flows.json", "--confirm", "writes", "--mode", "search", "--base-url", api.url], {
        clientOptions,
        onQuestion,
      })),
    };
  }

  test("the user sees each write, and only what they accept is sent", async () => {
    const questions = [];
    const { api, call } = await start(({ message }) =>
      questions.push(message) === 1 ? { action: "decline" } : { action: "accept", content: {} },
    );
    const remove = (id) => call("call_write_tool", { name: "delete_order", arguments: { id }, select: "$" });
    expect(textOf(await remove("1"))).toContain("did not approve");
    await remove("2");
    await call("call_read_tool", { name: "get_order", arguments: { id: "3" } });
    await call("withdraw");

    expect(api.routes()).toEqual(["DELETE /orders/2", "GET /orders/3", "GET /orders/7", "DELETE /orders/7"]);
    expect(questions).toHaveLength(3);
    expect(questions[1]).toBe(
      `Allow delete_order?\n\nDELETE ${api.url}/orders/2\naccept: */*\nauthorization: Bearer ***`,
    );
    expect(questions[2]).toContain(`GET ${api.url}/orders/{id}\nDELETE ${api.url}/orders/{id}`);
  });

  test("a client that cannot ask is refused, by the tool's own name too", async () => {
    const { api, call } = await start(undefined);
    expect([textOf(await call("delete_order", { id: "1" })), api.requests]).toEqual([
      expect.stringContaining("cannot ask"),
      [],
    ]);
  });
});

test("an older client over HTTP has no way to ask", async () => {
  const api = await loopback();
  const { call } = await overHttp(["shop.json", "--confirm", "destructive", "--base-url", api.url], {
    onQuestion: () => ({ action: "accept" }),
  });
  expect([textOf(await call("delete_order", { id: "1" })), api.requests]).toEqual([
    expect.stringContaining("cannot ask"),
    [],
  ]);
});

test("an approval is bound to its caller and arguments, works once, and expires", async () => {
  const api = await loopback();
  const runtime = createMcpRuntime(buildMcpManifest(shop), { baseUrls: api.url });
  const { url, close } = await serveHttp(runtime, {
    port: 0,
    confirm: "writes",
    auth: { proxy: true, userHeader: "X-User" },
  });
  onTestFinished(close);
  const send = async (user, id, rest) => {
    const { result, error } = (await postModernCall(url, "delete_order", { id }, rest, { "x-user": user })).json();
    return result ?? error;
  };
  const approved = async () => ({
    requestState: (await send("jo", "1")).requestState,
    inputResponses: { approval: { action: "accept", content: {} } },
  });

  const approval = await approved();
  for (const attempt of [
    ["other", "1", approval],
    ["jo", "2", approval],
    ["jo", "1", { ...approval, requestState: "made up" }],
  ]) {
    expect((await send(...attempt)).code).toBe(-32602);
  }
  expect((await send("jo", "1", { inputResponses: approval.inputResponses })).resultType).toBe("input_required");
  await Promise.all([send("jo", "1", approval), send("jo", "1", approval)]);
  expect(api.routes()).toEqual(["DELETE /orders/1"]);

  const old = await approved();
  const clock = vi.spyOn(performance, "now").mockReturnValue(performance.now() + limitOf("Time for an approval") + 1);
  onTestFinished(() => clock.mockRestore());
  await new Promise((resolve) => setTimeout(resolve, 10));
  expect((await send("jo", "1", old)).message).toContain("expired");
});

test("a question hides no field, and its approval fits no other destination or credential", async () => {
  const api = await loopback();
  const store = memoryStore();
  const manifest = buildMcpManifest(oneOperation("POST /x", { requestBody: bodyOf({}) }));
  const [here, elsewhere] = await Promise.all(
    ["/test", "/live"].map(async (path) => {
      const options = {
        port: 0,
        confirm: "writes",
        store,
        auth: () => ({ id: "jo" }),
        credentials: credentialFromHeader("X-Key"),
      };
      const { url, close } = await serveHttp(createMcpRuntime(manifest, { baseUrls: api.url + path }), options);
      onTestFinished(close);
      return async (body, key, rest) => (await postModernCall(url, "act", { body }, rest, { "x-key": key })).json();
    }),
  );
  const body = { note: "x".repeat(50_000), amount: 999 };
  const { inputRequests, requestState } = (await here(body, "one")).result;
  expect(inputRequests.approval.params.message).toMatch(/48000 more characters.*"amount":999/);
  expect(textOf((await here(Array(20_000).fill(1), "one")).result)).toContain("Split it");

  const approval = { requestState, inputResponses: { approval: { action: "accept" } } };
  await Promise.all([elsewhere(body, "one", approval), here(body, "two", approval)]);
  expect(api.requests).toEqual([]);
  await here(body, "one", approval);
  expect(api.routes()).toEqual(["POST /test/x"]);
});
