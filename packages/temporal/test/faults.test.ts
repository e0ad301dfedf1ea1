import { readFileSync } from "node:fs";
import { AsyncCompletionClient, WorkflowClient } from "@temporalio/client";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { Cluster } from "../src/runner/cluster.ts";
import { linkTo } from "./link.ts";
import {
  errand,
  freePort,
  hasProgram,
  loopback,
  manifestOf,
  PATIENCE,
  queueOn,
  runIdOf,
  sendJson,
  started,
  step,
  textOf,
  useTemporal,
  write,
} from "./support.ts";
import { tlsGateway } from "./tls-gateway.ts";

/** Sets this process's clock ahead of Temporal's, as if a task had waited that long. */
function skip(ms) {
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + ms, shouldAdvanceTime: true });
  onTestFinished(() => vi.useRealTimers());
}

describe.skipIf(!hasProgram("temporal"))("when things break", () => {
  const temporal = useTemporal();

  /** An API that holds its first request until `release`, and gives `status` to the others. */
  async function holding(steps, status = 200) {
    const held = [];
    const api = await loopback((response, _, earlier) =>
      earlier ? sendJson(response, {}, status) : held.push(response),
    );
    const queue = queueOn(temporal, manifestOf(errand(steps)), api.url);
    const isHeld = () => vi.waitFor(() => expect(held).toHaveLength(1), PATIENCE);
    return { api, queue, isHeld, release: () => sendJson(held[0], {}) };
  }

  describe("a request whose worker is lost", () => {
    const retried = { onFailure: [{ name: "again", type: "retry", retryAfter: 0, retryLimit: 3 }] };

    /** Temporal gives up the first attempt, as it does when the heartbeats stop. */
    async function lose(first, { status = 200, meanwhile = () => {} } = {}) {
      const { api, queue, isHeld, release } = await holding([first], status);
      await queue.worker();
      const { id, workflowId } = await started(temporal, queue);
      await isHeld();
      meanwhile();
      await temporal.client.activity.fail({ workflowId, activityId: "1" }, new Error("lost"));
      const { result } = await queue.runtime().runs.get(id).finally(release);
      return { text: textOf(result), keys: api.requests.map(({ headers }) => headers["idempotency-key"]) };
    }

    it("is sent again if it reads", async () => {
      expect(await lose(step("look"))).toEqual({ text: "The workflow succeeded.", keys: [undefined, undefined] });
    });

    it("is not sent again if it writes, whatever the document says", async () => {
      const { text, keys } = await lose(write("transfer", {}, retried));
      expect(text).toMatch(/^Failed at the step "transfer"[\s\S]*not sent again[\s\S]*unknown.*\n.*POST/);
      expect(keys).toHaveLength(1);
    });

    it("is sent again with the step's own key", async () => {
      const parameters = [{ name: "Idempotency-Key", in: "header", value: "own" }];
      const { text, keys } = await lose(write("pay", {}, { parameters }));
      expect([text, keys]).toEqual(["The workflow succeeded.", ["own", "own"]]);
    });

    it.each([409, 503])("never gets a new key when its repeat is answered with %i", async (status) => {
      const { text, keys } = await lose(write("pay", {}, retried), { status });
      expect(keys).toEqual([expect.any(String), keys[0]]);
      expect(text).toMatch(/repeat was not accepted[\s\S]*unknown.*\n.*POST/);
    });

    it("is not sent again when the API may have forgotten its key", async () => {
      const { text, keys } = await lose(write("pay"), { meanwhile: () => skip(24 * 3_600_000) });
      expect([text, keys.length]).toEqual([expect.stringContaining("not sent again"), 1]);
    });
  });

  it("sends a write that Temporal handed to a worker which had stopped asking", async () => {
    const { api, queue, isHeld, release } = await holding([write("transfer")]);
    await queue.worker({ concurrency: 1 });
    await started(temporal, queue, { ref: "keeps the worker busy" });
    await isHeld();
    const { id } = await started(temporal, queue, { ref: "lost on its way" });
    const { client } = temporal;
    const { taskToken } = await client.withDeadline(Date.now() + PATIENCE.timeout, () =>
      client.workflowService.pollActivityTaskQueue({ namespace: "default", taskQueue: { name: queue.taskQueue } }),
    );
    await client.activity.fail(taskToken, new Error("lost"));
    release();
    expect(textOf((await queue.runtime().runs.get(id)).result)).toBe("The workflow succeeded.");
    expect(api.requests.map(({ text }) => JSON.parse(text).ref)).toEqual(["keeps the worker busy", "lost on its way"]);
  });

  it("holds a write back until Temporal has noted it", async () => {
    const api = await loopback();
    const queue = queueOn(temporal, manifestOf(errand([write("transfer")])), api.url);
    const claims = vi
      .spyOn(AsyncCompletionClient.prototype, "heartbeat")
      .mockRejectedValueOnce(new Error("It is down"));
    onTestFinished(() => claims.mockRestore());
    const log = vi.fn();
    await queue.worker({ log });
    expect(textOf(await queue.runtime().callTool("main"))).toBe("The workflow succeeded.");
    expect([claims.mock.calls.length, api.requests.length]).toEqual([2, 1]);
    expect(log).toHaveBeenCalledWith(expect.stringMatching(/Put off a write.*It is down/));
  });

  it("says that a run waits for a busy worker, and sends no write that was cancelled meanwhile", async () => {
    const { api, queue, isHeld, release } = await holding([write("transfer")]);
    await queue.worker({ concurrency: 1 });
    const first = await started(temporal, queue);
    await isHeld();
    const { id, workflowId } = await started(temporal, queue);
    const handle = temporal.client.workflow.getHandle(workflowId);
    await vi.waitFor(async () => expect((await handle.describe()).raw.pendingActivities).toHaveLength(1), PATIENCE);
    skip(10_000);

    const { runs } = queue.runtime();
    const noteOn = async (id, waitMs) => (await runs.get(id, { waitMs })).result.structuredContent.note;
    const idle = expect.stringContaining("No worker is taking runs");
    expect([await noteOn(id, 0), await noteOn(id, 1), await noteOn(first.id, 1)]).toEqual([idle, idle, undefined]);
    await runs.cancel(id, { waitMs: 0 });
    release();
    const { status, result } = await runs.get(id);
    expect([status, api.requests.length]).toEqual(["cancelled", 1]);
    expect(textOf(result)).toContain("No write was accepted");
  });

  it("finishes a write when its worker is told to stop", async () => {
    const { queue, isHeld, release } = await holding([write("transfer")]);
    const worker = await queue.worker();
    const { id } = await started(temporal, queue);
    await isHeld();
    const closing = worker.close();
    await queue.worker();
    release();
    await closing;
    expect((await queue.runtime().runs.get(id)).status).toBe("succeeded");
  });

  it("says why Temporal cannot be used", async () => {
    const { queue } = await holding([step("look")]);
    const address = `127.0.0.1:${await freePort()}`;
    const refused = `Temporal at ${address} cannot be used: it refuses the connection.`;
    const reasonFor = async (options) => textOf(await queue.runtime(options).callTool("main"));
    expect(await Promise.all([{ address }, { tls: true }, { namespace: "absent" }].map(reasonFor))).toEqual([
      expect.stringContaining(refused),
      expect.stringContaining("it does not speak TLS"),
      expect.stringMatching(/cannot be used.*absent/),
    ]);
    await expect(queue.worker({ tls: true })).rejects.toThrow("it does not speak TLS");
    await expect(queue.worker({ address })).rejects.toThrow(refused);
    await expect(queue.worker({ namespace: "absent" })).rejects.toThrow("used: Namespace absent is not found. Check");
  });

  it.runIf(hasProgram("openssl"))(
    "takes TLS to an IP address, with a trusted certificate for that address",
    async () => {
      const { queue } = await holding([step("look")]);
      async function answerThrough([names, isTrusted]) {
        const gateway = await tlsGateway(temporal.address, names);
        const [cert, key] = [readFileSync(gateway.cert), readFileSync(gateway.key)];
        const tls = { cert, key, ca: isTrusted ? cert : undefined };
        return textOf(await queue.runtime({ address: `127.0.0.1:${gateway.port}`, tls, waitMs: 0 }).callTool("main"));
      }
      const certificates = [
        ["IP:127.0.0.1", true],
        ["DNS:temporal.invalid", true],
        ["IP:127.0.0.1", false],
      ];
      expect(await Promise.all(certificates.map(answerThrough))).toEqual([
        expect.stringContaining("The run has not ended yet"),
        expect.stringContaining("does not match certificate"),
        expect.stringContaining("self-signed"),
      ]);
    },
  );

  it("starts one run when Temporal's answer to the start is lost", async () => {
    const api = await loopback();
    const queue = queueOn(temporal, manifestOf(errand([write("transfer")])), api.url);
    await queue.worker();
    const { start } = WorkflowClient.prototype;
    const spy = vi.spyOn(WorkflowClient.prototype, "start").mockImplementationOnce(async function (...args) {
      await start.apply(this, args);
      throw Object.assign(new Error("14 UNAVAILABLE"), { code: 14, details: "Connection dropped", metadata: {} });
    });
    onTestFinished(() => spy.mockRestore());
    expect(textOf(await queue.runtime().callTool("main"))).toBe("The workflow succeeded.");
    expect([spy.mock.calls.length, api.requests.length]).toEqual([2, 1]);
  });

  describe("a call that waits", () => {
    /** Its connection breaks during the wait. No worker will end the run. */
    async function brokenCall(isDown, options) {
      const link = await linkTo(temporal.address);
      const { queue } = await holding([step("look")]);
      const { outcome } = Cluster.prototype;
      const spy = vi.spyOn(Cluster.prototype, "outcome").mockImplementationOnce(function (...args) {
        Object.assign(link, { isDown }).drop();
        return outcome.apply(this, args);
      });
      onTestFinished(() => spy.mockRestore());
      const runtime = queue.runtime({ address: link.address, ...options });
      return { link, runtime, result: await runtime.callTool("main") };
    }

    it("still ends with the wait when the connection has dropped once", async () => {
      const { result } = await brokenCall(false, { waitMs: 2_000 });
      expect(result.structuredContent.status).toBe("running");
    });

    it("gives the run's id and the cause when Temporal has gone, and reaches it again", async () => {
      const { link, runtime, result } = await brokenCall(true);
      const note = expect.stringContaining(`Temporal at ${link.address} cannot be used`);
      expect([result.isError, result.structuredContent]).toEqual([
        undefined,
        { run_id: runIdOf(result), status: "running", note },
      ]);
      link.isDown = false;
      await vi.waitFor(() => runtime.runs.get(runIdOf(result), { waitMs: 0 }), PATIENCE);
    });
  });
});
