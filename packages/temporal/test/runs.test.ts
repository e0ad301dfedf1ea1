import { randomBytes } from "node:crypto";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { expectNamed, limitOf } from "../../../test-support/limits.ts";
import { Sealer } from "../src/history/sealer.ts";
import {
  errand,
  hasProgram,
  historiesOf,
  loopback,
  manifestOf,
  PATIENCE,
  poll,
  queueOn,
  runIdOf,
  sendJson,
  started,
  textOf,
  transferAndPoll,
  useTemporal,
  write,
} from "./support.ts";

describe.skipIf(!hasProgram("temporal"))("a long run", () => {
  const temporal = useTemporal({
    "limit.historyCount.suggestContinueAsNew": 50,
    "limit.historyCount.error": 100,
  });

  /** An API whose state is not done until the test says so. */
  async function polled(retryAfter = 0.2) {
    const state = { done: false, receipt: "r-1" };
    const api = await loopback((response) => sendJson(response, state));
    const polls = (times) => vi.waitFor(() => expect(api.requests.length).toBeGreaterThan(times), PATIENCE);
    const writes = () => api.routes().filter((route) => route.startsWith("POST"));
    return { state, api, polls, writes, queue: queueOn(temporal, manifestOf(transferAndPoll(retryAfter)), api.url) };
  }

  it("gives its id after the wait, and its result through any replica to its owner alone", async () => {
    const { state, queue } = await polled();
    await queue.worker();
    const pending = await queue.runtime({ waitMs: 50 }).callTool("main", {}, { owner: "ann" });
    const id = runIdOf(pending);
    expect(pending.structuredContent).toMatchObject({ run_id: id, status: "running" });

    const { runs } = queue.runtime();
    for (const owner of ["bob", undefined]) {
      expect([await runs.get(id, { owner }), await runs.cancel(id, { owner })]).toEqual([undefined, undefined]);
    }
    expect(await runs.get("x".repeat(5000), { owner: "ann" })).toBeUndefined();
    state.done = true;
    const ended = await runs.get(id, { owner: "ann" });
    expect(ended).toMatchObject({ status: "succeeded", result: { structuredContent: { receipt: "r-1" } } });
  });

  it("is cancelled during a wait, and lists its writes", async () => {
    const { queue, polls, api } = await polled(3600);
    await queue.worker();
    const id = runIdOf(await queue.runtime({ waitMs: 1 }).callTool("main"));
    await polls(1);
    const { status, result } = await queue.runtime().runs.cancel(id);
    expect(status).toBe("cancelled");
    expect(textOf(result)).toMatch(/cancelled[\s\S]*already happened.*\n.*POST/);
    expect(api.requests).toHaveLength(2);
  });

  it("sends nothing when it is cancelled before any worker has seen it", async () => {
    const { queue, api } = await polled();
    const id = runIdOf(await queue.runtime({ waitMs: 1 }).callTool("main"));
    const { runs } = queue.runtime();
    await runs.cancel(id, { waitMs: 0 });
    await queue.worker();
    expect([(await runs.get(id)).status, api.requests]).toEqual(["cancelled", []]);
  });

  it("lets a write finish when it is cancelled", async () => {
    const held = [];
    const api = await loopback((response) => held.push(response));
    const queue = queueOn(temporal, manifestOf(transferAndPoll(1)), api.url);
    await queue.worker();
    const id = runIdOf(await queue.runtime({ waitMs: 1 }).callTool("main"));
    await vi.waitFor(() => expect(held).toHaveLength(1), PATIENCE);
    const { runs } = queue.runtime();
    expect((await runs.cancel(id, { waitMs: 0 })).status).toBe("running");
    sendJson(held[0], {}, 201);
    expect(textOf((await runs.get(id)).result)).toMatch(/cancelled[\s\S]*already happened.*\n.*HTTP 201/);
    expect(api.requests).toHaveLength(1);
  });

  it("tells of its steps while it runs, and goes on when the caller gives up", async () => {
    const { state, queue } = await polled();
    await queue.worker();
    const giveUp = new AbortController();
    const runtime = queue.runtime();
    const pending = await runtime.callTool("main", {}, { signal: giveUp.signal, onStep: () => giveUp.abort() });
    state.done = true;
    expect((await runtime.runs.get(runIdOf(pending))).status).toBe("succeeded");
  });

  it("is joined by its owner's calls with the same key, and by no others", async () => {
    const { state, queue, writes } = await polled();
    await queue.worker();
    state.done = true;
    const call = (ref, owner = "ann") => queue.runtime().callTool("main", { ref, idempotency_key: "k" }, { owner });
    const results = [...(await Promise.all([call("a"), call("a")])), await call("a")];
    expect(results.map(({ structuredContent }) => structuredContent)).toEqual(Array(3).fill({ receipt: "r-1" }));
    const hasty = await queue
      .runtime({ waitMs: 0 })
      .callTool("main", { ref: "a" }, { owner: "ann", idempotencyKey: "k" });
    expect(hasty.structuredContent).toEqual({ receipt: "r-1" });
    expect(textOf(await call("b"))).toContain("other arguments");
    expect(writes()).toHaveLength(1);
    await call("a", "bob");
    expect(writes()).toHaveLength(2);
  });

  it("keeps the definition that it started with, and says when no worker is there", async () => {
    const { state, queue, api } = await polled();
    const pending = await queue.runtime({ waitMs: 1 }).callTool("main");
    expect(textOf(pending)).toContain(`No worker is taking runs from the task queue "${queue.taskQueue}"`);
    state.done = true;
    const changed = manifestOf(errand([write("pay")]));
    await queue.worker({ from: changed });
    const { result } = await queue.runtime({}, changed).runs.get(runIdOf(pending));
    expect([result.structuredContent, api.routes()]).toEqual([{ receipt: "r-1" }, ["POST /transfers", "GET /state"]]);
  });

  it("polls for longer than one history may grow", async () => {
    const api = await loopback((response, _, earlier) =>
      sendJson(response, { done: earlier === 20, receipt: earlier }),
    );
    const queue = queueOn(temporal, manifestOf(transferAndPoll(0.001)), api.url);
    await queue.worker();
    const attempts = [];
    const result = await queue.runtime().callTool("main", {}, { onStep: ({ attempt }) => attempts.push(attempt) });
    expect(result.structuredContent).toEqual({ receipt: 20 });
    expect(attempts).toEqual([1, ...Array.from({ length: 20 }, (_, index) => index + 1)]);
    await vi.waitFor(
      async () => expect((await historiesOf(temporal, queue.taskQueue)).length).toBeGreaterThan(2),
      PATIENCE,
    );
  });

  /** The report of a run that polls in vain, begun as if it had come as far as `age` says. */
  async function reportOf(action, age, options = {}) {
    const api = await loopback();
    const again = { name: "again", type: "retry", retryLimit: 1e6, ...action };
    const manifest = manifestOf(errand([{ ...poll(), onFailure: [again] }]));
    const queue = queueOn(temporal, manifest, api.url);
    await queue.worker();
    const { seal } = Sealer.prototype;
    const sealing = vi.spyOn(Sealer.prototype, "seal").mockImplementationOnce(function (saved, label) {
      age(saved.engine);
      return seal.call(this, saved, label);
    });
    onTestFinished(() => sealing.mockRestore());
    return { text: textOf(await queue.runtime(options).callTool("main")), requests: api.requests.length };
  }

  it.each([
    ["Attempts at steps in a durable run", 2, () => ({}), (run, limit) => Object.assign(run, { attempts: limit - 2 })],
    [
      "Retries by one action of a durable run",
      3,
      () => ({}),
      (run, limit) => Object.assign(run.stack[0].retries, [limit - 2]),
    ],
    ["One wait of a durable run", 1, (limit) => ({ retryAfter: limit / 1000 + 1 }), () => {}],
    ["A durable run", 0, () => ({}), (run, limit) => Object.assign(run, { startedAt: run.startedAt - limit - 1 })],
    [
      "A durable run",
      1,
      () => ({ retryAfter: 600 }),
      (run, limit) => Object.assign(run, { startedAt: run.startedAt - limit + 599_000 }),
    ],
  ])("ends at its limit: %s, after %i requests", async (what, expected, action, age) => {
    const limit = limitOf(what);
    const { text, requests } = await reportOf(action(limit), (run) => age(run, limit));
    expect([text, requests]).toEqual([expect.stringMatching(/limit of/), expected]);
    expectNamed(what, text);
  });

  it("takes Infinity for no limit", async () => {
    const { text } = await reportOf({}, () => {}, { limits: { steps: Infinity, totalMs: Infinity, retries: 1 } });
    expect(text).toContain("limit of 1 retries");
  });

  it("stores inputs just within its limit, and neither inputs nor a result past it", async () => {
    const what = "A definition with its inputs and outputs, or a result, compressed";
    // Compressed and then in base64 again, it has about this length.
    const noise = (share) => randomBytes(limitOf(what) * share * 0.75).toString("base64");
    const api = await loopback((response) => sendJson(response, noise(1)));
    const steps = [write("transfer", {}, { outputs: { all: "$response.body" } })];
    const queue = queueOn(
      temporal,
      manifestOf(errand(steps, { outputs: { all: "$steps.transfer.outputs.all" } })),
      api.url,
    );
    await queue.worker();
    const call = async (share) => textOf(await queue.runtime().callTool("main", { ref: noise(share) }));
    const refusal = await call(1);
    expectNamed(what, refusal);
    expect([refusal.startsWith("Nothing was sent"), api.requests]).toEqual([true, []]);
    expect(await call(0.96)).toMatch(/Its result is over the limit[\s\S]*already happened.*\n.*POST/);
  });

  it("warns of its writes when it is terminated in Temporal", async () => {
    const { queue } = await polled();
    const { id, workflowId } = await started(temporal, queue);
    await temporal.client.workflow.getHandle(workflowId).terminate("by an operator");
    const { status, result } = await queue.runtime().runs.get(id);
    expect([status, textOf(result)]).toEqual(["failed", expect.stringMatching(/by an operator.*may have happened/)]);
  });
});
