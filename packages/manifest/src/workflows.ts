import type { BoundCall, Exchange, SendOptions, ToolResult } from "./calls.ts";
import type { JsonSchema, Workflow } from "./format.ts";
import type { PlainObject } from "./objects.ts";

/** What a runtime lends to a workflow runner. */
export interface WorkflowHost {
  /**
   * Builds, signs and sends one request, with no retry but the renewal of a token after a 401. It never throws.
   * A value for a header, query key or cookie wins over the credential that would go there.
   * In the exchange's `request` the runtime's credentials are already masked; its `response` is untouched.
   */
  send(call: BoundCall, options?: SendOptions): Promise<Exchange>;
  /** Reads arguments as a tool's are read. It throws a `ToolweftError` that says what to change. */
  checkArguments(schema: JsonSchema, given: PlainObject): Promise<PlainObject>;
  /** A copy of a JSON value without the runtime's secrets, or `moreSecrets`, of eight characters or more. */
  mask<T>(value: T, moreSecrets?: readonly string[]): T;
}

export interface WorkflowRunOptions {
  signal?: AbortSignal;
  onStep?: (step: unknown) => void;
}

export interface WorkflowRunner {
  /** `given` is unchecked. The runtime masks its own secrets in the result. */
  run(workflow: Workflow, given: PlainObject, host: WorkflowHost, options: WorkflowRunOptions): Promise<ToolResult>;
}
