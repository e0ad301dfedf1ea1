// The code in Temporal's sandbox. It knows nothing of Arazzo, so a change to the engine cannot break a replay.
// A change to the commands that it gives needs `patched`: the tests replay a saved history.
import {
  ApplicationFailure,
  CancellationScope,
  continueAsNew,
  defineQuery,
  isCancellation,
  proxyActivities,
  setHandler,
  sleep,
  workflowInfo,
} from "@temporalio/workflow";
import {
  type Activities,
  DECLINED,
  type RunInput,
  type RunOutput,
  type Sealed,
  TRACE_QUERY,
  type Trace,
} from "./protocol.ts";

const OFFER_AGAIN_MS = 5_000;
const MAX_TRACE_LENGTH = 200_000;

export async function toolweftRun(input: RunInput): Promise<RunOutput> {
  const { definition, workerTimeoutMs, tracedMs, carried } = input;
  const { trace, tracedUntil } = carried ?? { trace: { dropped: 0, batches: [] }, tracedUntil: Date.now() + tracedMs };
  setHandler(defineQuery<Trace>(TRACE_QUERY), () => trace);
  const scope = CancellationScope.current();
  const activities = proxyActivities<Activities>({
    heartbeatTimeout: workerTimeoutMs,
    // A request has its own timeout, and the heartbeat tells of a dead worker.
    startToCloseTimeout: "30 days",
    // The activity decides whether a later attempt may send. The bound is for a turn that kills each worker.
    retry: { maximumAttempts: 20, maximumInterval: "30 seconds" },
  });

  let { state } = input;
  let hasBegun = carried !== undefined;
  // An offer whose request may have been sent. It is made again as it was, until a worker settles it.
  let lost = carried?.lost;
  do {
    const offer = lost ?? { now: Date.now(), isCancelled: scope.consideredCancelled, isRepeat: false };
    const turn = { definition, state, ...offer, isTraced: Date.now() < tracedUntil };
    // A request is never abandoned, since its outcome would be unknown.
    const answer = await CancellationScope.nonCancellable(() => activities.takeTurn(turn));
    if ("declined" in answer) {
      if (!hasBegun && !answer.isRepeat) throw ApplicationFailure.nonRetryable(answer.declined, DECLINED);
      // A run that is under way waits for a worker that can read it, so one with a wrong key costs no run.
      lost = answer.isRepeat ? { ...offer, isRepeat: true } : undefined;
      await sleep(OFFER_AGAIN_MS);
      continue;
    }
    if (answer.events) record(trace, answer.events);
    if (answer.waitMs > 0) await sleep(answer.waitMs).catch(ignoreCancellation);
    if ("end" in answer) return { ...answer.end, trace };
    [state, hasBegun, lost] = [answer.state, true, undefined];
    // A new history would not know of the cancellation.
  } while (!workflowInfo().continueAsNewSuggested || scope.consideredCancelled);
  return continueAsNew<typeof toolweftRun>({ ...input, state, carried: { trace, tracedUntil, lost } });
}

function record(trace: Trace, batch: Sealed): void {
  trace.batches.push(batch);
  for (; trace.batches.reduce((sum, { length }) => sum + length, 0) > MAX_TRACE_LENGTH; trace.dropped++) {
    trace.batches.shift();
  }
}

function ignoreCancellation(error: unknown): void {
  if (!isCancellation(error)) throw error;
}
