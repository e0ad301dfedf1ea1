import { type Attempt, type EnginePorts, type Observation, observe, type RunState } from "@toolweft/arazzo/runner";
import { type BoundCall, isRead, type Param, type WorkflowHost } from "@toolweft/manifest";
import { uuidOf } from "../history/digest.ts";

const LOST = "The worker was lost during this step, so the outcome of its write is unknown. It was not sent again.";

/** Sends the one request of a turn. */
export interface Sender {
  send: EnginePorts["send"];
  /** Hears how the engine judged an attempt. It throws to end the run, which no action of the document can catch. */
  settle(attempt: Attempt): void;
}

export interface Sending {
  host: WorkflowHost;
  state: RunState;
  runId: string;
  /** A lost worker may have sent this request already. */
  isRepeat: boolean;
  /** Why this worker sends nothing for the run. */
  refusal: string | undefined;
}

export function createSender({ host, state, runId, isRepeat, refusal }: Sending): Sender {
  const knownWrites = state.writes.length;
  let inDoubt: BoundCall | undefined;
  let fatal: string | undefined;

  function withhold(call: BoundCall, message: string): Observation {
    fatal = message;
    const failure = { code: "not-sent", message, mayHaveArrived: false };
    try {
      return observe({ request: host.preview(call), failure });
    } catch {
      return { failure };
    }
  }

  return {
    async send(call, { step, timeoutMs }) {
      const isWrite = !isRead(call.operation);
      const keyed = isWrite ? withIdempotencyKey(call, uuidOf(runId, state.startedAt, state.attempts)) : undefined;
      if (isWrite && isRepeat) inDoubt = call;
      if (refusal) return withhold(call, refusal);
      if (inDoubt && !keyed) return withhold(call, LOST);
      return observe(await host.send(keyed ?? call, { timeoutMs, followRedirects: step.followRedirects }));
    },

    settle({ workflowId, stepId, exchange }) {
      // A repeat that is refused, perhaps since the first is still at work, says nothing of the first.
      if (inDoubt && state.writes.length === knownWrites) {
        const { method, path } = inDoubt.operation;
        const url = exchange?.request?.url ?? path;
        state.writes.push({ workflowId, stepId, method, url, outcome: "unknown", outputs: {} });
        fatal ??= "The worker was lost during this step, and the write's repeat was not accepted.";
      }
      inDoubt = undefined;
      if (fatal) throw new Error(fatal);
    },
  };
}

const isKeyHeader = (param: Param): boolean => param.in === "header" && /^idempotency-key$/i.test(param.name);

/** Undefined unless the operation declares the header. The step's own key comes before ours. */
function withIdempotencyKey(call: BoundCall, key: string): BoundCall | undefined {
  const param = call.operation.params.find(isKeyHeader);
  if (!param) return undefined;
  if (call.values.some((given) => isKeyHeader(given.param) && given.value !== null && given.value !== "")) return call;
  return { ...call, values: [...call.values.filter((given) => !isKeyHeader(given.param)), { param, value: key }] };
}
