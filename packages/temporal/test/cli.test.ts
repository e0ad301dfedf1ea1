import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, it, vi } from "vitest";
import {
  bank,
  CLI,
  connectTo,
  errand,
  folderWith,
  hasProgram,
  historiesOf,
  KEY,
  loopback,
  PATIENCE,
  poll,
  post,
  sendJson,
  serve,
  serveOverHttp,
  startProgram,
  step,
  textOf,
  toolweft,
  transferAndPoll,
  useTemporal,
  write,
} from "./support.ts";
import { tlsGateway } from "./tls-gateway.ts";

/** A user's project that has this package installed. */
function project(document) {
  const cwd = folderWith({ "bank.json": bank, "flow.json": document });
  mkdirSync(join(cwd, "node_modules/@toolweft"), { recursive: true });
  symlinkSync(fileURLToPath(new URL("..", import.meta.url)), join(cwd, "node_modules/@toolweft/temporal"));
  return cwd;
}

describe("the command line", () => {
  const durable = ["flow.json", "--temporal", "127.0.0.1:1"];

  it.each(["serve", "worker"])("says what to add for %s", async (command) => {
    const cwd = folderWith({ "bank.json": bank, "flow.json": transferAndPoll(1) });
    const { code, stderr } = await toolweft([command, ...durable], { cwd });
    expect([code, stderr]).toEqual([1, expect.stringContaining("Add @toolweft/temporal to your project")]);
  });

  it.each([
    [["serve", "flow.json", "--wait", "1"], "--wait needs --temporal"],
    [["worker", "flow.json"], "--temporal host:port"],
    [["worker", ...durable], "Temporal at 127.0.0.1:1 cannot be used"],
    [["serve", ...durable, "--http", "0", "--credential-header", "X-Mine"], "worker's credentials"],
  ])("refuses %j", async (args, reason) => {
    const { code, stderr } = await toolweft(args, { cwd: project(transferAndPoll(1)) });
    expect(code).not.toBe(0);
    expect(stderr).toContain(reason);
    expect(stderr).not.toContain("    at ");
  });
});

describe.skipIf(!hasProgram("temporal"))("servers and workers as processes", { timeout: 240_000 }, () => {
  const temporal = useTemporal();

  function deployment(document, { url }, { flags = [], env = {} } = {}) {
    const options = { cwd: project(document), env: { TOOLWEFT_TEMPORAL_KEY: KEY, ...env } };
    const args = [
      "flow.json",
      "--base-url",
      url,
      "--temporal",
      temporal.address,
      "--task-queue",
      options.cwd,
      ...flags,
    ];
    const work = [CLI, "worker", ...args];
    return {
      taskQueue: options.cwd,
      server: (...more) => serve([...args, ...more], options),
      httpServer: (...more) => serveOverHttp([...args, ...more], options),
      worker: (env) =>
        startProgram(process.execPath, work, /Working on/, { ...options, env: { ...options.env, ...env } }),
    };
  }

  async function kill({ child, exited }) {
    child.kill("SIGKILL");
    await exited;
  }

  /** Asks as a model would, until the run has ended. */
  async function resultOf(server, first) {
    let result = await first;
    while (result.structuredContent?.status === "running") {
      result = await server.call("get_workflow_run", { run_id: result.structuredContent.run_id });
    }
    return result;
  }

  it("ends 200 runs on two workers, one of them killed midway, and sends no write twice", async () => {
    // The first worker is left waiting for one answer of each kind, so that it dies with all three under way.
    const held = new Map();
    const api = await loopback((response, { url, headers, text }) => {
      const isHeld = headers["x-key"] === "first" && !held.has(url);
      if (isHeld) held.set(url, text && JSON.parse(text).ref);
      else sendJson(response, { done: true });
    });
    const document = errand([write("transfer"), step("look"), write("pay")]);
    const { server, worker } = deployment(document, api, { flags: ["--timeout", "200"] });
    const [first, , mcp] = await Promise.all([worker({ KEY: "first" }), worker(), server("--worker-timeout", "8")]);
    const refs = Array.from({ length: 200 }, (_, index) => `ref-${index}`);
    const results = [];
    const left = refs.entries();
    async function caller() {
      for (const [index, ref] of left) results[index] = await resultOf(mcp, mcp.call("main", { ref }));
    }
    // All at once, they would swamp the development server on a busy machine.
    const ending = Promise.all(Array.from({ length: 40 }, caller));
    await vi.waitFor(() => expect(held.size).toBe(3), { timeout: 120_000, interval: 10 });
    await kill(first);
    await ending;

    const sent = (url, ref) =>
      api.requests.filter((request) => request.url === url && request.text.includes(`"${ref}"`));
    const keysOf = (ref) => sent("/payments", ref).map(({ headers }) => headers["idempotency-key"]);
    for (const [index, ref] of refs.entries()) {
      expect(sent("/transfers", ref).length).toBeLessThanOrEqual(1);
      if (results[index].isError) expect(textOf(results[index])).toMatch(/step "transfer"[\s\S]*is unknown/);
      else expect([sent("/transfers", ref).length, new Set(keysOf(ref)).size]).toEqual([1, 1]);
    }
    const paid = refs.filter((_, index) => !results[index].isError);
    expect(new Set(paid.flatMap(keysOf)).size).toBe(paid.length);
    expect(paid).not.toContain(held.get("/transfers"));
    expect(paid).toContain(held.get("/payments"));
    expect(keysOf(held.get("/payments")).length).toBeGreaterThan(1);
  });

  it("carries a run through the death of the server and of every worker during a wait", async () => {
    const state = { done: false, receipt: "r-1" };
    const api = await loopback((response) => sendJson(response, state));
    const { httpServer, worker, taskQueue } = deployment(transferAndPoll(3), api);
    const start = () => Promise.all([httpServer("--wait", "0.5", "--worker-timeout", "8"), worker()]);
    const before = await start();
    const pending = await (await connectTo(before[0].url)).call("main");
    await vi.waitFor(async () => {
      const [{ history }] = await historiesOf(temporal, taskQueue);
      expect(history.events.at(-1).timerStartedEventAttributes).toBeTruthy();
    }, PATIENCE);
    await Promise.all(before.map(kill));

    state.done = true;
    const [server] = await start();
    const result = await resultOf(await connectTo(server.url), pending);
    expect(result.structuredContent).toEqual({ receipt: "r-1" });
    expect(api.routes().filter((route) => route.startsWith("POST"))).toHaveLength(1);
  });

  it.runIf(hasProgram("openssl"))("reaches Temporal over TLS, with a client certificate and an API key", async () => {
    const { port, cert, key, authorizations } = await tlsGateway(temporal.address);
    const address = `localhost:${port}`;
    const flags = ["--temporal", address, "--temporal-ca", cert, "--temporal-cert", cert, "--temporal-key", key];
    const api = await loopback();
    const { server, worker } = deployment(errand([step("look")]), api, { flags, env: { TEMPORAL_API_KEY: "k-1" } });
    const [mcp] = await Promise.all([server(), worker()]);
    expect(textOf(await resultOf(mcp, mcp.call("main")))).toBe("The workflow succeeded.");
    expect([...authorizations]).toEqual(["Bearer k-1"]);
  });

  it("gives a run's id in search mode, and does not call that a success", async () => {
    const mcp = await deployment(transferAndPoll(1), await loopback()).server("--wait", "0.01", "--mode", "search");
    const { content, structuredContent } = await mcp.call("call_write_tool", { name: "main", select: "$.receipt" });
    expect(content).toEqual([{ type: "text", text: expect.stringContaining(structuredContent.run_id) }]);
  });

  it("offers a long run as a task, or by its tools, to its caller alone", async () => {
    const state = { done: false, receipt: "r-1" };
    const api = await loopback((response) => sendJson(response, state));
    const { httpServer, worker } = deployment(
      errand([poll(0.2)], { outputs: { r: "$steps.poll.outputs.receipt" } }),
      api,
    );
    const replica = () => httpServer("--wait", "0.2", "--trust-proxy", "x-user");
    const [{ url }, starter] = await Promise.all([replica(), replica()]);
    const _meta = {
      "io.modelcontextprotocol/protocolVersion": "2026-07-28",
      "io.modelcontextprotocol/clientCapabilities": { extensions: { "io.modelcontextprotocol/tasks": {} } },
    };
    async function ask(method, params, user = "ann") {
      const named = { "mcp-method": method, "mcp-name": params.name ?? params.taskId };
      const message = { jsonrpc: "2.0", id: 1, method, params: { ...params, _meta } };
      // One replica starts the runs, and the other answers for them.
      const to = method === "tools/call" ? starter.url : url;
      return (await post(to, message, { ...named, "mcp-protocol-version": "2026-07-28", "x-user": user })).json();
    }
    const reaches = (taskId, result) =>
      vi.waitFor(async () => expect(await ask("tasks/get", { taskId })).toMatchObject({ result }), PATIENCE);

    const { result: task } = await ask("tools/call", { name: "main" });
    expect(task).toMatchObject({
      resultType: "task",
      status: "working",
      statusMessage: expect.stringContaining("No worker"),
    });
    const { taskId } = task;
    const working = await worker();
    expect((await ask("tasks/get", { taskId }, "bob")).error.message).toContain("not found");
    expect((await ask("tasks/cancel", { taskId }, "bob")).error.message).toContain("not found");
    const [ann, bob] = await Promise.all(["ann", "bob"].map((user) => connectTo(url, { headers: { "x-user": user } })));
    expect((await ann.names()).slice(-3)).toEqual(["get_workflow_run", "cancel_workflow_run", "read_resource"]);
    expect(textOf(await bob.call("get_workflow_run", { run_id: taskId }))).toContain("no run with this id");

    const { run_id } = (await ann.call("main")).structuredContent;
    expect((await ann.call("cancel_workflow_run", { run_id })).isError).toBeFalsy();
    await reaches(run_id, { status: "cancelled", statusMessage: expect.stringContaining("No write was accepted") });
    const { result: other } = await ask("tools/call", { name: "main" });
    await ask("tasks/cancel", { taskId: other.taskId });
    await reaches(other.taskId, { status: "cancelled" });

    state.done = true;
    await reaches(taskId, { status: "completed", result: { structuredContent: { r: "r-1" } } });
    working.child.kill("SIGTERM");
    expect(await working.exited).toEqual([0, null]);
  });
});
