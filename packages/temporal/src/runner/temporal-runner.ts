import { randomUUID } from "node:crypto";
import { checkedInputs, languagesFor, RUN_LIMITS, type RunLimits, startRun } from "@toolweft/arazzo/runner";
import {
  errorResult,
  isObject,
  mapValues,
  messageOf,
  ToolweftError,
  type Workflow,
  type WorkflowHost,
  type WorkflowRunner,
  type WorkflowRuns,
} from "@toolweft/manifest";
import { LRUCache } from "lru-cache";
import { settingsOf, type TemporalOptions } from "../connection.ts";
import { digest, uuidOf } from "../history/digest.ts";
import { DEFINITION, type Definition, MAX_STORED_LENGTH, type SavedRun, tooLarge } from "../history/stored.ts";
import type { Sealed } from "../protocol.ts";
import { Cluster } from "./cluster.ts";
import { watch } from "./watch.ts";

/** Workers send a heartbeat each second. */
const MIN_WORKER_TIMEOUT_MS = 3_000;
const DAY_MS = 24 * 60 * 60_000;

export const DURABLE_LIMITS: Readonly<RunLimits> = {
  ...RUN_LIMITS,
  steps: 100_000,
  retries: 100_000,
  waitMs: DAY_MS,
  totalMs: 7 * DAY_MS,
};

export interface TemporalRunnerOptions extends TemporalOptions {
  /** How long a call waits for its run, before it answers with the run's id. 20 s unless it is set. */
  waitMs?: number;
  /** A worker that is silent for this long during a request counts as dead. 30 s unless it is set. */
  workerTimeoutMs?: number;
  limits?: Partial<RunLimits>;
}

export interface TemporalRunner extends WorkflowRunner {
  runs: WorkflowRuns;
  /** Ends the connection. Runs go on. */
  close(): Promise<void>;
}

/** Runs workflows on Temporal: `createMcpRuntime(manifest, { workflows: temporalRunner({ address }) })`. */
export function temporalRunner(options: TemporalRunnerOptions): TemporalRunner {
  const { waitMs = 20_000, workerTimeoutMs = 30_000 } = options;
  checkTime("The wait", waitMs, 0);
  checkTime("A worker's timeout", workerTimeoutMs, MIN_WORKER_TIMEOUT_MS);
  const settings = settingsOf(options);
  const { sealer } = settings;
  const cluster = new Cluster(settings);
  const limits = { ...DURABLE_LIMITS };
  for (const key of Object.keys(limits) as (keyof RunLimits)[]) {
    // A run stores them as JSON, which has no Infinity.
    limits[key] = Math.min(options.limits?.[key] ?? limits[key], Number.MAX_SAFE_INTEGER);
  }
  // Workers know a definition by its sealed text, so the runs of one workflow share that.
  const sealed = new LRUCache<string, Sealed>({ max: 100, memoMethod: (json) => sealer.sealText(json, DEFINITION) });

  function definitionOf(workflow: Workflow, host: WorkflowHost): Sealed {
    const servers = mapValues(workflow.operations, (operation) => host.serverOf(operation));
    return sealed.memo(JSON.stringify({ workflow, limits, servers } satisfies Definition));
  }

  return {
    async run(workflow, given, host, { owner, idempotencyKey, signal, onStep }) {
      try {
        await languagesFor(workflow);
        const inputs = await checkedInputs(workflow, given, host);
        const run = cluster.runOf(idempotencyKey ? uuidOf(workflow.name, idempotencyKey) : randomUUID(), owner);
        const time = Date.now();
        const definition = definitionOf(workflow, host);
        const saved: SavedRun = { engine: startRun(workflow, inputs, time), time, hidden: [] };
        const state = sealer.seal(saved, run.workflowId);
        if (definition.length + state.length > MAX_STORED_LENGTH) {
          return errorResult(`Nothing was sent. ${tooLarge("The workflow and its inputs are")}`);
        }
        if (signal?.aborted) return errorResult("Nothing was sent: the call was cancelled.");
        const started = await cluster.start(
          run,
          { definition, state, workerTimeoutMs, tracedMs: onStep ? waitMs : 0 },
          { name: workflow.name, time, fingerprint: idempotencyKey && digest(sorted(inputs)) },
        );
        return (await watch(cluster, started, { waitMs, signal, onStep })).result;
      } catch (error) {
        return errorResult(messageOf(error));
      }
    },
    runs: {
      async get(id, request = {}) {
        const run = await cluster.find(id, request.owner);
        return run && watch(cluster, run, { waitMs: request.waitMs ?? waitMs, signal: request.signal });
      },
      async cancel(id, request = {}) {
        const run = await cluster.find(id, request.owner);
        if (run && !run.endedAt) await cluster.cancel(run);
        return run && watch(cluster, run, { waitMs: request.waitMs ?? waitMs, signal: request.signal });
      },
    },
    close: () => cluster.close(),
  };
}

function checkTime(what: string, ms: number, leastMs: number): void {
  if (ms >= leastMs && ms <= DAY_MS) return;
  throw new ToolweftError("invalid-option", `${what} must be from ${leastMs / 1000} s to a day.`);
}

/** The same inputs in another order are the same call. */
function sorted(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(sorted);
  if (!isObject(value)) return value;
  const keys = Object.keys(value).sort();
  return Object.fromEntries(keys.map((key) => [key, sorted(value[key])]));
}
