import { once } from "node:events";
import {
  type Client,
  WorkflowExecutionAlreadyStartedError,
  type WorkflowExecutionDescription,
  WorkflowFailedError,
  WorkflowNotFoundError,
} from "@temporalio/client";
import { ToolweftError } from "@toolweft/manifest";
import type { Settings } from "../connection.ts";
import { digest } from "../history/digest.ts";
import { type RunInput, type RunOutput, type Sealed, TRACE_QUERY, type Trace, WORKFLOW_TYPE } from "../protocol.ts";
import { unusable } from "../unusable.ts";
import { clientOf, retrying } from "./connect.ts";

export const CALL_TIMEOUT_MS = 15_000;
/** For a question that only adds a note to an answer. */
const GLANCE_MS = 5_000;
const STALLED_AFTER_MS = 5_000;
const ACTIVITY_QUEUE = 2;
/** Of a pending activity and of a pending workflow task alike. */
const SCHEDULED = 1;

export interface RunAddress {
  /** What the caller knows the run by. */
  id: string;
  /** What Temporal knows it by. The owner is part of it, so that nobody else can name the run. */
  workflowId: string;
}

export interface KnownRun extends RunAddress {
  startedAt: string;
  endedAt?: string;
  /** Of the inputs, for a run with an idempotency key. */
  fingerprint?: Sealed;
  /** Its next move has waited for a worker for a while. */
  isStalled?: boolean;
}

/** The calls to Temporal. It connects with the first one. */
export class Cluster {
  private readonly client: Client;

  constructor(readonly settings: Settings) {
    this.client = clientOf(settings);
  }

  runOf(id: string, owner: string | undefined): RunAddress {
    return { id, workflowId: `toolweft-${id}-${digest(this.settings.taskQueue, owner ?? null)}` };
  }

  /** Starts a run, or joins the one of the same id. */
  async start(
    run: RunAddress,
    input: RunInput,
    about: { name: string; time: number; fingerprint?: string },
  ): Promise<KnownRun> {
    const { taskQueue, sealer } = this.settings;
    const { workflowId } = run;
    const startedAt = new Date(about.time).toISOString();
    const fingerprint = about.fingerprint && { fingerprint: sealer.seal(about.fingerprint, workflowId) };
    const memo = { workflow: about.name, startedAt, ...fingerprint };
    const options = { workflowId, taskQueue, memo, workflowIdReusePolicy: "REJECT_DUPLICATE" } as const;
    const isNew = await this.call(
      () => this.client.workflow.start(WORKFLOW_TYPE, { ...options, args: [input] }),
      WorkflowExecutionAlreadyStartedError,
      { fix: `If the run has started all the same, its id is ${run.id}.` },
    );
    // Without a key, only an earlier attempt of this very call can have started it.
    if (isNew || !about.fingerprint) return { ...run, startedAt };
    const first = await this.describe(run);
    if (first?.fingerprint && sealer.open(first.fingerprint, workflowId) === about.fingerprint) return first;
    throw new ToolweftError(
      "idempotency-key-reused",
      "Nothing was sent: this key started a run with other arguments.",
      {
        fix: `Use a new key, or ask for that run by its id, ${run.id}.`,
      },
    );
  }

  async find(id: string, owner: string | undefined): Promise<KnownRun | undefined> {
    return /^[\da-f-]{36}$/.test(id) ? this.describe(this.runOf(id, owner)) : undefined;
  }

  async cancel({ workflowId }: RunAddress): Promise<void> {
    // One that has just ended is not found.
    await this.call(() => this.client.workflow.getHandle(workflowId).cancel(), WorkflowNotFoundError);
  }

  /** How the run ended, or undefined when the signal aborts first. */
  async outcome({ workflowId }: RunAddress, signal: AbortSignal): Promise<RunOutput | WorkflowFailedError | undefined> {
    try {
      return await this.during(signal, () => this.client.workflow.getHandle(workflowId).result());
    } catch (error) {
      if (error instanceof WorkflowFailedError) return error;
      if (signal.aborted) return undefined;
      throw unusable(this.settings.connection.address, error, undefined);
    }
  }

  /** Undefined when no worker answers in time. */
  trace({ workflowId }: RunAddress, signal: AbortSignal): Promise<Trace | undefined> {
    const query = (): Promise<Trace> => this.client.workflow.getHandle(workflowId).query(TRACE_QUERY);
    return this.during(signal, query).catch(() => undefined);
  }

  /** Temporal lists a worker for five minutes after it has gone, so the run's own progress counts too. */
  async lacksWorker(run: RunAddress): Promise<boolean> {
    const { namespace, taskQueue: name } = this.settings;
    const request = { namespace, taskQueue: { name }, taskQueueType: ACTIVITY_QUEUE };
    const [known, queue] = await Promise.all([
      this.describe(run, GLANCE_MS),
      this.call(() => this.client.workflowService.describeTaskQueue(request), Error, { timeoutMs: GLANCE_MS }),
    ]);
    return known?.isStalled || queue?.pollers.length === 0;
  }

  close(): Promise<void> {
    return this.client.connection.close();
  }

  private async describe(run: RunAddress, timeoutMs?: number): Promise<KnownRun | undefined> {
    const found = await this.call(
      () => this.client.workflow.getHandle(run.workflowId).describe(),
      WorkflowNotFoundError,
      { timeoutMs },
    );
    if (!found) return undefined;
    // The memo outlasts a new history, which has a start time of its own.
    const { startedAt, fingerprint } = found.memo as Pick<KnownRun, "startedAt" | "fingerprint">;
    const hasEnded = found.status.name !== "CONTINUED_AS_NEW";
    const endedAt = hasEnded ? found.closeTime?.toISOString() : undefined;
    return { ...run, startedAt, fingerprint, endedAt, isStalled: isStalled(found) };
  }

  /** Gives undefined for the `expected` error. */
  private async call<T>(
    work: () => Promise<T>,
    expected: new (...args: never[]) => Error,
    { fix, timeoutMs = CALL_TIMEOUT_MS }: { fix?: string; timeoutMs?: number } = {},
  ): Promise<T | undefined> {
    try {
      const deadline = Date.now() + timeoutMs;
      return await retrying(() => this.client.withDeadline(deadline, work), AbortSignal.timeout(timeoutMs));
    } catch (error) {
      if (error instanceof expected) return undefined;
      throw unusable(this.settings.connection.address, error, fix);
    }
  }

  /** The SDK misses a signal that aborts between two of its calls, so the wait does not rely on it. */
  private during<T>(signal: AbortSignal, work: () => Promise<T>): Promise<T | undefined> {
    const working = retrying(() => this.client.withAbortSignal(signal, work), signal);
    return Promise.race([working, once(signal, "abort").then(() => undefined)]);
  }
}

function isStalled({ raw: { pendingActivities, pendingWorkflowTask } }: WorkflowExecutionDescription): boolean {
  return [pendingWorkflowTask, ...(pendingActivities ?? [])].some(
    (task) => task?.state === SCHEDULED && Date.now() - Number(task.scheduledTime?.seconds) * 1000 > STALLED_AFTER_MS,
  );
}
