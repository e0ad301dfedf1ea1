import {
  Client,
  Connection,
  WorkflowExecutionAlreadyStartedError,
  WorkflowFailedError,
  WorkflowNotFoundError,
} from "@temporalio/client";
import { messageOf, ToolweftError } from "@toolweft/manifest";
import type { Settings } from "../connection.ts";
import { digest } from "../history/digest.ts";
import { type RunInput, type RunOutput, type Sealed, TRACE_QUERY, type Trace, WORKFLOW_TYPE } from "../protocol.ts";

const CALL_TIMEOUT_MS = 15_000;
const ACTIVITY_QUEUE = 2;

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
}

/** The calls to Temporal. It connects with the first one. */
export class Cluster {
  private readonly client: Client;

  constructor(readonly settings: Settings) {
    this.client = new Client({ connection: Connection.lazy(settings.connection), namespace: settings.namespace });
  }

  runOf(id: string, owner: string | undefined): RunAddress {
    return { id, workflowId: `toolweft-${id}-${digest(this.settings.taskQueue, owner ?? null)}` };
  }

  /** Starts a run, or joins the one of the same id. It gives the time of the start. */
  async start(
    run: RunAddress,
    input: RunInput,
    about: { name: string; time: number; fingerprint?: string },
  ): Promise<string> {
    const { taskQueue, sealer } = this.settings;
    const { workflowId } = run;
    const startedAt = new Date(about.time).toISOString();
    const fingerprint = about.fingerprint && { fingerprint: sealer.seal(about.fingerprint, workflowId) };
    const memo = { workflow: about.name, startedAt, ...fingerprint };
    const options = { workflowId, taskQueue, memo, workflowIdReusePolicy: "REJECT_DUPLICATE" } as const;
    const isNew = await this.call(
      () => this.client.workflow.start(WORKFLOW_TYPE, { ...options, args: [input] }),
      WorkflowExecutionAlreadyStartedError,
      `If the run has started all the same, its id is ${run.id}.`,
    );
    if (isNew) return startedAt;
    const first = await this.describe(run);
    if (first?.fingerprint && sealer.open(first.fingerprint, workflowId) === about.fingerprint) return first.startedAt;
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
  async outcome(
    { id, workflowId }: RunAddress,
    signal: AbortSignal,
  ): Promise<RunOutput | WorkflowFailedError | undefined> {
    try {
      return await this.client.withAbortSignal(signal, () => this.client.workflow.getHandle(workflowId).result());
    } catch (error) {
      if (error instanceof WorkflowFailedError) return error;
      if (signal.aborted) return undefined;
      throw this.unreachable(error, `The run goes on. Ask for it with get_workflow_run, by its id, ${id}.`);
    }
  }

  /** Undefined when no worker answers in time. */
  trace({ workflowId }: RunAddress, signal: AbortSignal): Promise<Trace | undefined> {
    const query = (): Promise<Trace> => this.client.workflow.getHandle(workflowId).query(TRACE_QUERY);
    return this.client.withAbortSignal(signal, query).catch(() => undefined);
  }

  /** False only when it is certain that no worker has asked for work lately. */
  async hasWorker(): Promise<boolean> {
    const { namespace, taskQueue: name } = this.settings;
    const request = { namespace, taskQueue: { name }, taskQueueType: ACTIVITY_QUEUE };
    const queue = await this.call(() => this.client.workflowService.describeTaskQueue(request), Error);
    return queue?.pollers.length !== 0;
  }

  close(): Promise<void> {
    return this.client.connection.close();
  }

  private async describe(run: RunAddress): Promise<KnownRun | undefined> {
    const found = await this.call(
      () => this.client.workflow.getHandle(run.workflowId).describe(),
      WorkflowNotFoundError,
    );
    if (!found) return undefined;
    // The memo outlasts a new history, which has a start time of its own.
    const { startedAt, fingerprint } = found.memo as Pick<KnownRun, "startedAt" | "fingerprint">;
    const hasEnded = found.status.name !== "CONTINUED_AS_NEW";
    return { ...run, startedAt, fingerprint, endedAt: hasEnded ? found.closeTime?.toISOString() : undefined };
  }

  /** Gives undefined for the `expected` error. */
  private async call<T>(
    work: () => Promise<T>,
    expected: new (...args: never[]) => Error,
    fix?: string,
  ): Promise<T | undefined> {
    try {
      return await this.client.withDeadline(Date.now() + CALL_TIMEOUT_MS, work);
    } catch (error) {
      if (error instanceof expected) return undefined;
      throw this.unreachable(error, fix);
    }
  }

  private unreachable(cause: unknown, fix: string | undefined): ToolweftError {
    const reason = messageOf((cause as Error).cause ?? cause).replace(/\.$/, "");
    const message = `Temporal at ${this.settings.connection.address} cannot be used: ${reason}.`;
    return new ToolweftError("temporal-unreachable", message, { fix, cause });
  }
}
