import type { BoundCall, Exchange, HttpRequest, SendOptions, ToolResult } from "./calls.ts";
import type { JsonSchema, Operation, Source, ToolAnnotations, ToolDefinition } from "./format.ts";
import type { PlainObject } from "./objects.ts";
import type { OnProblem } from "./problems.ts";
import type { Workflow } from "./workflow-format.ts";

/** Workflows that wait for the operations they name. `parseArazzo` and `loadArazzo` make one. */
export interface WorkflowSource {
  /** The workflows that can run, in the document's order. Each other one is reported with `leftOut`. */
  compile(context: WorkflowContext): Workflow[];
}

/** What a manifest's builder lends to a workflow compiler. */
export interface WorkflowContext {
  /** By name. A lone description is `api`, and binds to the document's only OpenAPI source. */
  sources: Readonly<Record<string, Source>>;
  /** Every operation of a source, also those that curation hides. Listing them converts nothing. */
  operations(source: string): readonly SourceOperation[];
  /**
   * A workflow's `inputs` as a self-contained schema with an object at its root, keeping `default` and `format`.
   * Its `$ref`s point into `within.document`. It throws a `ToolweftError` for a schema that cannot be used.
   */
  inputSchema(inputs: unknown, within: { document: PlainObject; file?: string; pointer: string }): JsonSchema;
  /** Called once for each workflow that becomes a tool. It takes the name, so that no later tool gets the same. */
  describeTool(workflow: WorkflowHeading): Pick<ToolDefinition, "name" | "title" | "description">;
  report: OnProblem;
}

export interface WorkflowHeading {
  workflowId: string;
  summary?: string;
  description?: string;
}

export interface SourceOperation {
  /** As the description spells it, if it has one. */
  operationId?: string;
  /** As it is sent, such as `GET`. */
  method: string;
  /** The key under the description's `paths`. */
  path: string;
  /**
   * `forbidden` says why no step may use it, as a clause: "--read-only allows no writes".
   * It throws a `ToolweftError` for an operation that is broken.
   */
  resolve(): { operation: Operation; annotations: ToolAnnotations } | { forbidden: string };
}

/** What a runtime lends to a workflow runner. */
export interface WorkflowHost {
  /**
   * Builds, signs and sends one request, with no retry but the renewal of a token after a 401. It never throws.
   * A value for a header, query key or cookie wins over the credential that would go there.
   * In the exchange's `request` the runtime's credentials are already masked; its `response` is untouched.
   */
  send(call: BoundCall, options?: SendOptions): Promise<Exchange>;
  /** The request that `send` would make, with its credentials masked. It throws when none can be built. */
  preview(call: BoundCall): HttpRequest;
  /** The base URL that an operation's requests go to, if it has a usable one. */
  serverOf(operation: Operation): string | undefined;
  /** Each spelling of the secrets that `mask` takes out, for a runner that stores values and must keep these out. */
  secrets(): readonly string[];
  /** Reads arguments as a tool's are read. It throws a `ToolweftError` that says what to change. */
  checkArguments(schema: JsonSchema, given: PlainObject): Promise<PlainObject>;
  /** A copy of a JSON value without the runtime's secrets, or `moreSecrets`, of eight characters or more. */
  mask<T>(value: T, moreSecrets?: readonly string[]): T;
}

/** One attempt at a step. It is plain JSON, with secrets masked and integers beyond 2^53 as strings. */
export interface StepEvent {
  workflowId: string;
  /** The key of the step's workflow in `Workflow.flows`. */
  flow: string;
  stepId: string;
  /** Counted from 1; a retry adds one. */
  attempt: number;
  outcome: "success" | "failure";
  /** Absent when none could be built, and for a step that calls a workflow. */
  request?: { method: string; url: string; headers: Record<string, string>; body?: string };
  /** Absent when none came. A JSON body is parsed, and bytes are base64. */
  response?: { status: number; headers: Record<string, string>; body?: unknown };
  criteria: CriterionResult[];
  /** Empty after a failure. */
  outputs: PlainObject;
  /** Why it failed, when no criterion is the cause. */
  error?: string;
  /** The action that is taken next, if any. */
  action?: { name: string; type: "end" | "goto" | "retry" };
  durationMs: number;
}

export type StepStart = Pick<StepEvent, "flow" | "stepId">;

export interface CriterionResult {
  condition: string;
  passed: boolean;
  /** What its expressions gave, by their text. An absent value is null. */
  values: PlainObject;
  /** Why it could not be evaluated. */
  error?: string;
}

export interface WorkflowRunOptions {
  signal?: AbortSignal;
  onStep?: (step: StepEvent) => void;
  /** Hears that an attempt begins. A durable runner does not call it. */
  onStepStart?: (step: StepStart) => void;
  /** Who starts the run. A durable runner shows it to nobody else. */
  owner?: string;
  /** With a durable runner, a call that repeats its owner's key joins the first run. */
  idempotencyKey?: string;
}

export interface WorkflowRunner {
  /** `given` is unchecked. The runtime masks its own secrets in the result. */
  run(workflow: Workflow, given: PlainObject, host: WorkflowHost, options: WorkflowRunOptions): Promise<ToolResult>;
  /** Set by a durable runner. Its runs outlast their calls, and use credentials that are resolved elsewhere. */
  runs?: WorkflowRuns;
}

/** Each method waits a while for the run to end, and gives undefined when the owner has no run of this id. */
export interface WorkflowRuns {
  get(id: string, options?: RunRequest): Promise<WorkflowRun | undefined>;
  cancel(id: string, options?: RunRequest): Promise<WorkflowRun | undefined>;
}

export interface RunRequest extends Pick<WorkflowRunOptions, "owner" | "signal"> {
  /** In place of the runner's own wait. */
  waitMs?: number;
}

export interface WorkflowRun {
  id: string;
  status: "running" | "succeeded" | "failed" | "cancelled";
  /** In ISO 8601. */
  startedAt: string;
  endedAt?: string;
  /** The workflow's result, or how to ask again. Its `_meta` holds the other fields, under `RUN_META_KEY`. */
  result: ToolResult;
}
