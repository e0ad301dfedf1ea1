import { type Attempt, type EnginePorts, type Observation, observe, type RunState } from "@toolweft/arazzo/runner";
import { type BoundCall, isRead, type Param, stringifyJson, type WorkflowHost } from "@toolweft/manifest";
import { hasPlaceholder } from "../history/credentials.ts";
import { uuidOf } from "../history/digest.ts";
import type { Turn } from "../protocol.ts";

/** APIs tend to forget a key after a day, and then take a repeat for a new write. */
const KEY_LIFETIME_MS = 23 * 60 * 60_000;

const LOST = "The worker was lost during this step, so the outcome of its write is unknown. It was not sent again.";
const NOT_ACCEPTED = "The worker was lost during this step, and the write's repeat was not accepted.";
const FOREIGN = "This step passes on a credential that the API gave back to another worker, and this one lacks it.";
const PUT_OFF = "The write was put off.";

/** Sends the one request of a turn. */
export interface Sender {
  send: EnginePorts["send"];
  /** Hears how the engine judged an attempt. It throws to end the run, which no action of the document can catch. */
  settle(attempt: Attempt): void;
  isCancelled(): boolean;
  /** A write could not be claimed. Nothing was sent, and the turn must be taken anew. */
  isPutOff(): boolean;
}

export interface Sending {
  host: WorkflowHost;
  state: RunState;
  runId: string;
  turn: Pick<Turn, "now" | "isCancelled" | "isRepeat">;
  /** Why this worker sends nothing for the run. */
  refusal: string | undefined;
  /** Whether the run was cancelled while this turn waited for a worker. */
  wasCancelledInQueue(): Promise<boolean>;
  /** Whether Temporal has noted that a write is about to leave. */
  claim(): Promise<boolean>;
}

export function createSender({ host, state, runId, turn, refusal, wasCancelledInQueue, claim }: Sending): Sender {
  const knownWrites = state.writes.length;
  let { isCancelled } = turn;
  let isPutOff = false;
  let inDoubt: BoundCall | undefined;
  let fatal: string | undefined;

  function unsent(call: BoundCall, message: string): Observation {
    const failure = { code: "not-sent", message, mayHaveArrived: false };
    try {
      return observe({ request: host.preview(call), failure });
    } catch {
      return { failure };
    }
  }

  return {
    isCancelled: () => isCancelled,
    isPutOff: () => isPutOff,

    async send(call, { step, timeoutMs }) {
      const isWrite = !isRead(call.operation);
      const keyed = isWrite ? withIdempotencyKey(call, uuidOf(runId, state.startedAt, state.attempts)) : undefined;
      if (isWrite && turn.isRepeat) inDoubt = call;
      fatal = refusal;
      if (inDoubt && (!keyed || Date.now() - turn.now > KEY_LIFETIME_MS)) fatal ??= LOST;
      if (hasPlaceholder(stringifyJson(call.values.map(({ value }) => value)))) fatal ??= FOREIGN;
      if (fatal) return unsent(call, fatal);
      if (isWrite && !inDoubt) isCancelled = await wasCancelledInQueue();
      if (isCancelled) return unsent(call, "The run was cancelled before this step's request.");
      isPutOff = isWrite && !inDoubt && !(await claim());
      if (isPutOff) return unsent(call, PUT_OFF);
      return observe(await host.send(keyed ?? call, { timeoutMs, followRedirects: step.followRedirects }));
    },

    settle({ workflowId, stepId, exchange }) {
      // Any other answer to a repeat says nothing of the first, and a retry by the document would have a new key.
      if (inDoubt && state.writes[knownWrites]?.outcome !== "applied") {
        const { method, path } = inDoubt.operation;
        const url = exchange?.request?.url ?? path;
        state.writes[knownWrites] ??= { workflowId, stepId, method, url, outcome: "unknown", outputs: {} };
        fatal ??= NOT_ACCEPTED;
      }
      inDoubt = undefined;
      if (fatal || isPutOff) throw new Error(fatal ?? PUT_OFF);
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
