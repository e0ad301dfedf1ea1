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
import { DECLINED, type RunOutput, type Trace } from "../protocol.ts";
import { CALL_TIMEOUT_MS, type Cluster, type KnownRun } from "./cluster.ts";

const TRACE_INTERVAL_MS = 1_000;

type Watching = Pick<WorkflowRunOptions, "signal" | "onStep"> & { waitMs: number };

/** Waits a while for a run's end. The signal ends only the wait: a host that gives up must not cost the run. */
export async function watch(
  cluster: Cluster,
  run: KnownRun,
  { waitMs, signal, onStep }: Watching,
): Promise<WorkflowRun> {
  const { sealer, taskQueue } = cluster.settings;
  const noWorker = `No worker is taking runs from the task queue "${taskQueue}", or all are busy.`;
  // The result of a run that has ended is fetched, however short the wait.
  const limitMs = run.endedAt ? CALL_TIMEOUT_MS : waitMs;
  if (limitMs === 0 || signal?.aborted) return stillRunning(run, run.isStalled ? noWorker : undefined);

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
  let outcome: RunOutput | WorkflowFailedError | undefined;
  try {
    outcome = await cluster.outcome(run, waiting.signal).finally(() => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", stop);
      if (onStep) stop();
    });
    if (!outcome) return stillRunning(run, !signal?.aborted && (await cluster.lacksWorker(run)) ? noWorker : undefined);
  } catch (error) {
    // An error would tell the caller to start again, and the run is still there.
    if (!run.endedAt) return stillRunning(run, messageOf(error));
    throw error;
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

function stillRunning(run: KnownRun, note: string | undefined): WorkflowRun {
  const next = `Do not call the workflow again. Get its result with get_workflow_run, or stop it with cancel_workflow_run`;
  const text = ["The run has not ended yet.", note, `${next}: {"run_id":"${run.id}"}`].filter(Boolean).join(" ");
  const structuredContent = { run_id: run.id, status: "running", ...(note && { note }) };
  return runWith(run, "running", { content: [{ type: "text", text }], structuredContent });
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
