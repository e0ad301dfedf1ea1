import { type FlowAction, type FlowCall, type FlowStep, type PlainObject, retryAfterMs } from "@toolweft/manifest";
import { evaluateAll, type Scope } from "../values/evaluate.ts";
import { count } from "../values/text.ts";
import { enter, expire, handOver, leave, moveTo, nextToExpire } from "./frames.ts";
import { flowOf, Halt, type Run } from "./run.ts";
import type { Failure, Frame } from "./state.ts";

interface Decision {
  action?: FlowAction;
  failure?: Failure;
  scope: Scope;
}

/** With no action, a success goes on to the next step and a failure ends the workflow. */
export async function follow(
  run: Run,
  frame: Frame,
  step: FlowStep,
  { action, failure, scope }: Decision,
): Promise<void> {
  if (action?.type === "retry") return retry(run, frame, step.onFailure.indexOf(action), { action, failure, scope });
  if (action?.type === "goto") {
    if (action.call) return handOver(run, frame, action.call.flow, offeredTo(action.call, scope));
    return moveTo(frame, indexOf(run, frame, action.stepId));
  }
  if (failure) return leave(run, frame, { failure });
  const isLast = frame.at === flowOf(run, frame.flow).steps.length - 1;
  if (action && !isLast) return leave(run, frame, { earlyEnd: { stepId: step.stepId, action: action.name } });
  moveTo(frame, frame.at + 1);
}

/** Arazzo 1.0 gives an action no parameters, so its target also takes the current inputs by name. */
function offeredTo({ inputs }: FlowCall, scope: Scope): PlainObject {
  return { ...scope.inputs, ...evaluateAll(inputs, scope) };
}

function indexOf(run: Run, frame: Frame, stepId: string | undefined): number {
  const index = flowOf(run, frame.flow).steps.findIndex((step) => step.stepId === stepId);
  if (index < 0) throw new Halt(`The manifest is damaged: it has no step "${stepId}".`);
  return index;
}

async function retry(
  run: Run,
  frame: Frame,
  index: number,
  decision: Decision & { action: FlowAction },
): Promise<void> {
  const { action, failure, scope } = decision;
  const { limits, ports, state } = run;
  const used = frame.retries[index] ?? 0;
  if (used >= limits.retries) throw new Halt(`The run reached the limit of ${count(limits.retries)} retries.`, failure);

  const now = ports.now();
  const response = scope.exchange?.response;
  const waitMs = (response && retryAfterMs(response, now)) ?? action.retryAfterMs ?? 0;
  const timed = nextToExpire(run);
  if (timed && now + waitMs >= timed.deadline) return expire(run, timed);
  const tooLong = (limit: string, ms: number): Halt =>
    new Halt(`Waiting ${count(waitMs / 1000)} s to retry would pass the ${limit} of ${count(ms / 1000)} s.`, failure);
  if (waitMs > limits.waitMs) throw tooLong("wait limit", limits.waitMs);
  if (now + waitMs > state.startedAt + limits.totalMs) throw tooLong("time limit", limits.totalMs);
  if (waitMs > 0) await ports.wait(waitMs);

  frame.retries[index] = used + 1;
  frame.attempt++;
  if (action.call) await enter(run, action.call.flow, "recovery", offeredTo(action.call, scope));
  else if (action.stepId !== undefined) frame.detour = indexOf(run, frame, action.stepId);
}
