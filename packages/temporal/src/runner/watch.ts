import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { ApplicationFailure, CancelledFailure, WorkflowFailedError } from "@temporalio/client";
import {
  errorResult,
  messageOf,
  RUN_META_KEY,
  type StepEvent,
  type ToolResult,
  type WorkflowRun,
  type WorkflowRunOptions,
} from "@toolweft/manifest";
import { DECLINED, type Trace } from "../protocol.ts";
import type { Cluster, KnownRun } from "./cluster.ts";

const TRACE_INTERVAL_MS = 1_000;
/** For fetching the result of a run that has ended, however short the wait. */
const FETCH_MS = 15_000;

type Watching = Pick<WorkflowRunOptions, "signal" | "onStep"> & { waitMs: number };

/** Waits a while for a run's end. The signal ends only the wait: a host that gives up must not cost the run. */
export async function watch(
  cluster: Cluster,
  run: KnownRun,
  { waitMs, signal, onStep }: Watching,
): Promise<WorkflowRun> {
  const { sealer, taskQueue } = cluster.settings;
  const limitMs = run.endedAt ? FETCH_MS : waitMs;
  if (limitMs === 0 || signal?.aborted) return runWith(run, "running", stillRunning(run));

  let told = 0;
  function tell({ dropped, batches }: Trace): void {
    const news = batches.slice(Math.max(0, told - dropped));
    told = Math.max(told, dropped + batches.length);
    try {
      for (const batch of news) for (const event of sealer.open<StepEvent[]>(batch, run.workflowId)) onStep?.(event);
    } catch {
      // The steps have happened, and a listener's fault must not hide the run's result.
    }
  }

  const waiting = new AbortController();
  // The SDK adds a listener for each of its calls, and removes none.
  setMaxListeners(0, waiting.signal);
  const stop = (): void => waiting.abort();
  const timer = setTimeout(stop, limitMs);
  signal?.addEventListener("abort", stop);
  if (onStep) followTrace(cluster, run, waiting.signal, tell);
  const outcome = await cluster.outcome(run, waiting.signal).finally(() => {
    clearTimeout(timer);
    signal?.removeEventListener("abort", stop);
    if (onStep) stop();
  });

  if (!outcome) {
    const isIdle = !signal?.aborted && !(await cluster.hasWorker());
    const note = isIdle ? ` No worker is taking runs from the task queue "${taskQueue}".` : "";
    return runWith(run, "running", stillRunning(run, note));
  }
  if (outcome instanceof WorkflowFailedError) {
    return runWith(run, outcome.cause instanceof CancelledFailure ? "cancelled" : "failed", brokenOff(outcome));
  }
  if (onStep) tell(outcome.trace);
  return runWith(run, outcome.status, sealer.open(outcome.result, run.workflowId));
}

async function followTrace(
  cluster: Cluster,
  run: KnownRun,
  signal: AbortSignal,
  tell: (trace: Trace) => void,
): Promise<void> {
  while (await sleep(TRACE_INTERVAL_MS, true, { signal }).catch(() => false)) {
    const trace = await cluster.trace(run, signal);
    if (trace && !signal.aborted) tell(trace);
  }
}

function runWith({ id, startedAt, endedAt }: KnownRun, status: WorkflowRun["status"], result: ToolResult): WorkflowRun {
  const facts = { id, status, startedAt };
  return { ...facts, endedAt, result: { ...result, _meta: { ...result._meta, [RUN_META_KEY]: facts } } };
}

function stillRunning({ id }: KnownRun, note = ""): ToolResult {
  const next = `Do not call the workflow again. Get its result with get_workflow_run, or stop it with cancel_workflow_run`;
  return {
    content: [{ type: "text", text: `The run has not ended yet.${note} ${next}: {"run_id":"${id}"}` }],
    structuredContent: { run_id: id, status: "running" },
  };
}

/** For a run that ended without a report of its own, such as one that was terminated in Temporal. */
function brokenOff(error: WorkflowFailedError): ToolResult {
  const { cause } = error;
  if (cause instanceof ApplicationFailure && cause.type === DECLINED) {
    return errorResult(`Nothing was sent: a worker declined the run. ${cause.message}`);
  }
  const reason = messageOf(cause?.cause ?? cause ?? error);
  return errorResult(`The run broke off (${reason}). Its writes may have happened: check them before trying again.`);
}
