import {
  type BoundCall,
  type CriterionResult,
  type Flow,
  type FlowAction,
  type FlowStep,
  type JsonSchema,
  own,
  type PlainObject,
  type RequestStep,
  type StepStart,
  type Workflow,
} from "@toolweft/manifest";
import type { RunLimits } from "../limits.ts";
import type { Languages } from "../queries/languages.ts";
import { evaluate, type Scope } from "../values/evaluate.ts";
import type { Observation, StepExchange } from "../values/observation.ts";
import { secretsIn } from "../values/secrets.ts";
import type { Failure, Frame, RunState } from "./state.ts";

/** All that the engine does to the world and learns of it. Given the same answers, it makes the same moves. */
export interface EnginePorts {
  /** It never throws. */
  send(call: BoundCall, options: { step: RequestStep; timeoutMs?: number }): Promise<Observation>;
  /** It ends early when the run is cancelled. */
  wait(ms: number): Promise<void>;
  now(): number;
  isCancelled(): boolean;
  /** Checks a called workflow's inputs, and throws what is wrong with them. */
  checkInputs(schema: JsonSchema, inputs: PlainObject): Promise<PlainObject>;
  onStart?(step: StepStart): void;
  /** Nothing is masked yet: see `stepEvent`. */
  onAttempt?(attempt: Attempt): void;
}

export interface Attempt {
  flow: string;
  workflowId: string;
  stepId: string;
  attempt: number;
  passed: boolean;
  exchange?: StepExchange;
  criteria: CriterionResult[];
  outputs: PlainObject;
  error?: string;
  action?: FlowAction;
  durationMs: number;
}

export interface Run {
  workflow: Workflow;
  state: RunState;
  ports: EnginePorts;
  limits: RunLimits;
  languages: Languages;
}

/** Ends the whole run: no action of the document can catch a limit or a cancellation. */
export class Halt extends Error {
  constructor(
    message: string,
    readonly failure?: Failure,
  ) {
    super(message);
  }
}

export function flowOf({ workflow }: Run, key: string): Flow {
  const flow = own(workflow.flows, key);
  if (!flow) throw new Halt(`The manifest is damaged: it has no flow "${key}".`);
  return flow;
}

export function currentStep(run: Run, frame: Frame): FlowStep | undefined {
  return flowOf(run, frame.flow).steps[frame.detour ?? frame.at];
}

export function scopeOf({ state, languages }: Run, { inputs, steps }: Frame): Scope {
  return { inputs, steps, workflows: state.workflows, languages };
}

/** A failure of the step that the run is at. */
export function failureHere(run: Run, details: Partial<Failure>): Failure {
  const { stack } = run.state;
  const trail = stack.map((frame, index) => ({
    workflowId: own(run.workflow.flows, frame.flow)?.workflowId ?? frame.flow,
    stepId:
      stack[index + 1]?.role === "prerequisite"
        ? undefined
        : own(run.workflow.flows, frame.flow)?.steps[frame.detour ?? frame.at]?.stepId,
  }));
  return { trail, criteria: [], ...details };
}

export function keepSecrets({ state }: Run, secrets: readonly string[]): void {
  for (const secret of secrets) if (!state.secrets.includes(secret)) state.secrets.push(secret);
}

/** Keeps what the compiler found to be secret among the outputs of the scope's attempt, or else among its inputs. */
export function keepFlowSecrets(run: Run, frame: Frame, scope: Scope): void {
  for (const reference of flowOf(run, frame.flow).secrets) {
    const isNew = scope.attempt
      ? reference.from === "steps" && reference.path[0] === scope.attempt.stepId
      : reference.from === "inputs";
    if (isNew) keepSecrets(run, secretsIn(evaluate(reference, scope)));
  }
}
