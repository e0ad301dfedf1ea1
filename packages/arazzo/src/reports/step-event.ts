import type { CriterionResult, StepEvent, WorkflowHost } from "@toolweft/manifest";
import type { Attempt } from "../engine/run.ts";
import { type Masker, maskExchange, masker } from "./mask.ts";

export function stepEvent(attempt: Attempt, host: Pick<WorkflowHost, "mask">, secrets: readonly string[]): StepEvent {
  const { workflowId, flow, stepId, exchange, error, action, durationMs } = attempt;
  const mask = masker(host, secrets, exchange);
  return {
    workflowId,
    flow,
    stepId,
    attempt: attempt.attempt,
    outcome: attempt.passed ? "success" : "failure",
    ...maskExchange(exchange, mask),
    criteria: maskCriteria(attempt.criteria, mask),
    outputs: mask.data(attempt.outputs),
    ...(error === undefined ? {} : { error: mask.text(error) }),
    ...(action && { action: { name: action.name, type: action.type } }),
    durationMs,
  };
}

export function maskCriteria(criteria: readonly CriterionResult[], mask: Masker): CriterionResult[] {
  return criteria.map(({ condition, passed, values, error }) => ({
    condition: mask.data(condition),
    passed,
    values: mask.data(values),
    ...(error === undefined ? {} : { error: mask.text(error) }),
  }));
}
