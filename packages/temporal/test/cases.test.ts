import { RUN_LIMITS } from "@toolweft/arazzo/runner";
import { afterAll, beforeAll, describe, expect, it, vi } from "vitest";
import { cases } from "../../arazzo/test/cases/index.ts";
import { checkCase } from "../../arazzo/test/harness.ts";
import { temporalRunner } from "../src/index.ts";
import { Cluster } from "../src/runner/cluster.ts";
import { startWorker } from "../src/worker.ts";
import { hasProgram, KEY, useTemporal } from "./support.ts";

describe.skipIf(!hasProgram("temporal"))("the engine's cases on Temporal", { timeout: 180_000 }, () => {
  const temporal = useTemporal();
  const starts = vi.spyOn(Cluster.prototype, "start");
  // Each case has a runtime of its own, and one worker takes on each in turn.
  const configured = {};

  beforeAll(async () => {
    // A clock that stands still ahead of Temporal's lets only waits pass time, as in the in-process table.
    vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 3_600_000 });
    const runtime = {
      get catalogue() {
        return configured.runtime.catalogue;
      },
      workflowHost: (...args) => configured.runtime.workflowHost(...args),
    };
    const worker = await startWorker(runtime, { address: temporal.address, encryptionKey: KEY });
    configured.close = worker.close;
  });
  afterAll(async () => {
    vi.useRealTimers();
    await configured.close();
  });

  async function timersOfLastRun() {
    const [run] = starts.mock.lastCall ?? [];
    const { events = [] } = run ? await temporal.client.workflow.getHandle(run.workflowId).fetchHistory() : {};
    const timers = events.flatMap((event) => event.timerStartedEventAttributes?.startToFireTimeout ?? []);
    return timers.map(({ seconds, nanos }) => Number(seconds) * 1000 + nanos / 1e6);
  }

  describe.each(Object.entries(cases))("%s", (_, group) => {
    for (const [name, row] of Object.entries(group)) {
      it(name, async ({ onTestFinished }) => {
        starts.mockClear();
        const limits = { ...RUN_LIMITS, ...row.limits };
        const runner = temporalRunner({ address: temporal.address, encryptionKey: KEY, limits, waitMs: 170_000 });
        onTestFinished(() => runner.close());
        await checkCase({ ...row, onRuntime: (runtime) => Object.assign(configured, { runtime }) }, runner);
        expect(await timersOfLastRun()).toEqual(row.waits ?? []);
      });
    }
  });
});
