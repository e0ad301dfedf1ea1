import {
  type CriterionResult,
  type FlowAction,
  type FlowStep,
  messageOf,
  type PlainObject,
  setOwn,
} from "@toolweft/manifest";
import { judge } from "../values/criteria.ts";
import { evaluateAll, type Scope } from "../values/evaluate.ts";
import type { StepExchange } from "../values/observation.ts";
import { follow } from "./actions.ts";
import { leave } from "./frames.ts";
import { failureHere, flowOf, Halt, keepFlowSecrets, type Run, scopeOf } from "./run.ts";
import { recordWrite } from "./send.ts";
import type { Ending, Frame } from "./state.ts";

/** What an attempt brought: a response, the end of a called workflow, or the reason that nothing was sent. */
export interface Result {
  exchange?: StepExchange;
  called?: Ending;
  error?: string;
}

interface Verdict {
  passed: boolean;
  criteria: CriterionResult[];
  outputs: PlainObject;
  error?: string;
}

export const CANCELLED = "The run was cancelled.";

/** Judges an attempt, tells of it, and moves the run on as the step's actions say. */
export async function settle(run: Run, frame: Frame, step: FlowStep, result: Result): Promise<void> {
  const { exchange, called } = result;
  const scope: Scope = { ...scopeOf(run, frame), exchange, outputs: called?.outputs };
  const verdict = verdictOn(step, result, scope);
  const { passed, criteria, outputs, error } = verdict;
  if (passed) setOwn(frame.steps, step.stepId, outputs);
  keepFlowSecrets(run, frame, scope);
  if (step.kind === "request" && exchange) recordWrite(run, frame, step, exchange, outputs);

  const isDetour = frame.detour !== undefined;
  const isCancelled = !passed && run.ports.isCancelled();
  const actions = isDetour || isCancelled ? [] : passed ? step.onSuccess : step.onFailure;
  const { action, errors } = chooseAction(actions, frame, scope);
  const attempt = isDetour ? 1 : frame.attempt;
  run.ports.onAttempt?.({
    ...verdict,
    flow: frame.flow,
    workflowId: flowOf(run, frame.flow).workflowId,
    stepId: step.stepId,
    attempt,
    exchange: step.kind === "request" ? exchange : undefined,
    criteria: [...criteria, ...errors],
    outputs: passed ? outputs : {},
    action,
    durationMs: run.ports.now() - frame.attemptStartedAt,
  });

  const unmet = [...criteria.filter((criterion) => !criterion.passed), ...errors];
  const failure = passed
    ? undefined
    : (called?.failure ?? failureHere(run, { attempt, error, criteria: unmet, exchange }));
  if (isCancelled) throw new Halt(CANCELLED);
  if (isDetour && failure) leave(run, frame, { failure });
  else if (isDetour) frame.detour = undefined;
  else await follow(run, frame, step, { action, failure, scope });
}

function verdictOn(step: FlowStep, { exchange, called, error: unsent }: Result, scope: Scope): Verdict {
  const ofCalled = called?.failure && (called.failure.error ?? "The workflow that it called failed.");
  let error = unsent ?? (called ? ofCalled : exchange?.failure?.message);
  if (error !== undefined) return { passed: false, criteria: [], outputs: {}, error };

  let outputs: PlainObject = {};
  try {
    outputs = evaluateAll(step.outputs, scope);
  } catch (thrown) {
    error = messageOf(thrown);
  }
  scope.attempt = { stepId: step.stepId, outputs };
  const criteria =
    step.criteria.length > 0 || called
      ? step.criteria.map((criterion) => judge(criterion, scope))
      : [needs2xx(exchange)];
  const met = criteria.every(({ passed }) => passed);
  return { passed: met && error === undefined, criteria, outputs, error: met ? error : undefined };
}

function needs2xx(exchange: StepExchange | undefined): CriterionResult {
  const status = exchange?.response?.status ?? 0;
  const condition = "$statusCode >= 200 && $statusCode < 300";
  return { condition, passed: status >= 200 && status < 300, values: { $statusCode: status } };
}

/** The first action whose criteria hold. A retry that is used up gives way to those after it. */
function chooseAction(
  actions: readonly FlowAction[],
  frame: Frame,
  scope: Scope,
): { action?: FlowAction; errors: CriterionResult[] } {
  const errors: CriterionResult[] = [];
  const action = actions.find(({ type, retryLimit = 1, criteria }, index) => {
    if (type === "retry" && (frame.retries[index] ?? 0) >= retryLimit) return false;
    return criteria.every((criterion) => {
      const result = judge(criterion, scope);
      if (result.error !== undefined) errors.push(result);
      return result.passed;
    });
  });
  return { action, errors };
}
