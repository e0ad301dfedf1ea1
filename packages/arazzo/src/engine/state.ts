import type { CriterionResult, PlainObject, Workflow } from "@toolweft/manifest";
import type { StepExchange } from "../values/observation.ts";

/** Everything that a run knows between two moves. It is plain data, so a run can be saved and go on elsewhere. */
export interface RunState {
  startedAt: number;
  attempts: number;
  /** The workflows under way, the current one last. */
  stack: Frame[];
  /** How the last workflow to leave the stack ended. With an empty stack, that is how the run ended. */
  ending?: Ending;
  /** The latest run of each flow. It has `steps`, with their outputs, once it has succeeded. */
  workflows: Record<string, { inputs: PlainObject; outputs?: PlainObject; steps?: Record<string, PlainObject> }>;
  /** The flows that have succeeded at least once, and so never run as a prerequisite again. */
  completed: string[];
  /** The only request and response that are kept. */
  lastExchange?: StepExchange;
  writes: Write[];
  secrets: string[];
}

/** Why a workflow was started. */
export type Role = "tool" | "prerequisite" | "step" | "recovery" | "goto";

export interface Frame {
  flow: string;
  role: Role;
  inputs: PlainObject;
  /** The outputs of the steps that succeeded. */
  steps: Record<string, PlainObject>;
  /** True once its prerequisites are behind it. */
  hasBegun?: boolean;
  /** A chain of gotos has started its workflow anew, so the later round gives the outputs. */
  isSuperseded?: boolean;
  /** The index of the current step. */
  at: number;
  /** The index of the step that a retry runs first. */
  detour?: number;
  attempt: number;
  attemptStartedAt: number;
  /** The current step's retries so far, by the index of their action. */
  retries: Record<number, number>;
  /** When the calling step's timeout ends this workflow. */
  deadline?: number;
}

export interface Ending {
  role: Role;
  outputs: PlainObject;
  failure?: Failure;
  /** The action that ended the workflow before its last step. */
  earlyEnd?: { stepId: string; action: string };
}

export interface Failure {
  /** From the tool's workflow down to the step that failed. */
  trail: { workflowId: string; stepId?: string }[];
  attempt?: number;
  error?: string;
  /** Those that failed, and those of actions that could not be evaluated. */
  criteria: CriterionResult[];
  exchange?: StepExchange;
}

/** A request that changed something, or may have. */
export interface Write {
  workflowId: string;
  stepId: string;
  method: string;
  url: string;
  outcome: "applied" | "unknown";
  status?: number;
  location?: string;
  /** The step's short outputs, which tend to be the ids of what it made. */
  outputs: PlainObject;
}

export function newFrame(flow: string, role: Role, inputs: PlainObject): Frame {
  return { flow, role, inputs, steps: {}, at: 0, attempt: 1, attemptStartedAt: 0, retries: {} };
}

/** `inputs` are checked already, and have their defaults. */
export function startRun({ entry }: Workflow, inputs: PlainObject, now: number): RunState {
  const stack = [newFrame(entry, "tool", inputs)];
  return {
    startedAt: now,
    attempts: 0,
    stack,
    workflows: { [entry]: { inputs } },
    completed: [],
    writes: [],
    secrets: [],
  };
}
