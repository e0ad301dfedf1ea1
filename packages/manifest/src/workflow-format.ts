// The stored form of a compiled workflow. Names are resolved and expressions parsed, so a runner needs no Arazzo document.
import type { Accepts } from "./curation-format.ts";
import type { JsonSchema, Operation, Param, ToolDefinition } from "./format.ts";

/** A workflow as a tool, with everything that it can reach. */
export interface Workflow extends Omit<ToolDefinition, "_meta"> {
  extras?: Record<string, unknown>;
  accepts?: Accepts;
  /** The key in `flows` where a run starts. */
  entry: string;
  /** By `workflowId`; one from another document is `source.workflowId`. */
  flows: Record<string, Flow>;
  /** What the steps send, without the schemas of responses. */
  operations: Record<string, Operation>;
}

export interface Flow {
  workflowId: string;
  summary?: string;
  /** Its own inputs and those of its prerequisites. */
  inputSchema: JsonSchema;
  /** The flows that run first, once in a run. */
  dependsOn: string[];
  /** In the order in which they run. */
  steps: FlowStep[];
  outputs: Record<string, FlowValue>;
  /** The inputs and step outputs that are masked in step events and failure reports. */
  secrets: FlowReference[];
}

export type FlowStep = RequestStep | CallStep;

export interface StepBase {
  stepId: string;
  description?: string;
  /** The steps that must have succeeded; `flow` names one of a prerequisite. */
  dependsOn: { stepId: string; flow?: string }[];
  /** For one attempt. */
  timeoutMs?: number;
  /** With none, a request needs a 2xx status. */
  criteria: FlowCriterion[];
  outputs: Record<string, FlowValue>;
  /** The step's own actions, then the workflow's. */
  onSuccess: FlowAction[];
  onFailure: FlowAction[];
}

export interface RequestStep extends StepBase {
  kind: "request";
  /** A key in the workflow's `operations`. */
  operation: string;
  parameters: StepParameter[];
  body?: StepBody;
  followRedirects: boolean;
}

export interface CallStep extends StepBase {
  kind: "call";
  call: FlowCall;
}

export interface FlowCall {
  /** A key in the workflow's `flows`. */
  flow: string;
  inputs: Record<string, FlowValue>;
}

export interface StepParameter {
  param: Param;
  value: FlowValue;
  /** It carries a credential. */
  secret?: boolean;
}

export interface StepBody {
  param: Param;
  payload: FlowValue;
  replacements: { target: FlowQuery; value: FlowValue }[];
}

export interface FlowAction {
  name: string;
  type: "end" | "goto" | "retry";
  criteria: FlowCriterion[];
  /** Where a `goto` leads, or what a `retry` runs first: a step or a call. */
  stepId?: string;
  call?: FlowCall;
  /** Extra attempts. */
  retryLimit?: number;
  retryAfterMs?: number;
}

/** `text` is the condition as it was written. */
export type FlowCriterion =
  | { kind: "simple"; text: string; condition: FlowCondition }
  | { kind: "query"; text: string; context: FlowValue; query: FlowQuery };

export type Comparison = "==" | "!=" | "<" | "<=" | ">" | ">=";

export type FlowCondition =
  | { kind: "and" | "or"; operands: FlowCondition[] }
  | { kind: "not"; operand: FlowCondition }
  | { kind: "compare"; operator: Comparison; left: FlowCondition; right: FlowCondition }
  | { kind: "value"; value: FlowValue };

export type QueryLanguage = "regex" | "jsonpointer" | "jsonpath" | "goessner" | "xpath";

export interface FlowQuery {
  language: QueryLanguage;
  parts: TemplatePart[];
}

/** Text, or a value that is written into the text. */
export type TemplatePart = string | FlowValue;

export type FlowValue =
  | { kind: "literal"; value: unknown }
  | { kind: "bigint"; digits: string }
  | FlowReference
  | { kind: "template"; parts: TemplatePart[] }
  | { kind: "array"; items: FlowValue[] }
  | { kind: "object"; fields: { key: TemplatePart; value: FlowValue }[] }
  | { kind: "selector"; context: FlowValue; query: FlowQuery };

/** A runtime expression. */
export interface FlowReference {
  kind: "reference";
  /** As it was written. */
  text: string;
  /** `outputs` are those of the workflow that the current step called. */
  from: "url" | "method" | "statusCode" | "request" | "response" | "inputs" | "outputs" | "steps" | "workflows";
  /**
   * The keys that lead to the value: `["header", "etag"]` or `["body", "id"]` from a request or response,
   * `[stepId, output]` from `steps`, and `[flow, "outputs", output]` from `workflows`.
   */
  path: string[];
}
