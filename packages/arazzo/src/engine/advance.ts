import { type FlowStep, messageOf, own } from "@toolweft/manifest";
import { evaluateAll } from "../values/evaluate.ts";
import { count } from "../values/text.ts";
import { enter, expire, keepInputSecrets, leave, nextToExpire } from "./frames.ts";
import { currentStep, failureHere, flowOf, Halt, type Run, scopeOf } from "./run.ts";
import { send } from "./send.ts";
import { CANCELLED, type Result, settle } from "./settle.ts";
import type { Ending, Frame } from "./state.ts";

/**
 * Makes one move, with at most one request and one wait, and gives the run's ending once it has one. It never throws.
 * Between two moves `run.state` is all there is to a run.
 */
export async function advance(run: Run): Promise<Ending | undefined> {
  const { state } = run;
  const frame = state.stack.at(-1);
  try {
    if (frame) await move(run, frame);
  } catch (error) {
    const cause = error instanceof Halt ? error.failure : undefined;
    const reasons = [messageOf(error), cause?.error].filter(Boolean);
    state.ending = { role: "tool", outputs: {}, failure: failureHere(run, { ...cause, error: reasons.join("\n") }) };
    state.stack = [];
  }
  return state.stack.length === 0 ? state.ending : undefined;
}

async function move(run: Run, frame: Frame): Promise<void> {
  const { state, ports } = run;
  const { ending } = state;
  state.ending = undefined;
  if (ending) return resume(run, frame, ending);
  if (frame.role === "tool" && state.attempts === 0) keepInputSecrets(run, frame);

  const step = currentStep(run, frame);
  if (!step) return leave(run, frame, {});
  checkLimits(run);
  const timed = nextToExpire(run);
  if (timed && ports.now() >= timed.deadline) return expire(run, timed);
  // One that is under way has led here, and starting it again would repeat its writes.
  const isDue = (key: string): boolean =>
    !state.completed.includes(key) && !state.stack.some(({ flow }) => flow === key);
  const prerequisite = flowOf(run, frame.flow).dependsOn.find(isDue);
  if (prerequisite !== undefined && !frame.hasBegun) return enter(run, prerequisite, "prerequisite", frame.inputs);

  state.attempts++;
  state.lastExchange = undefined;
  frame.hasBegun = true;
  frame.attemptStartedAt = ports.now();
  ports.onStart?.({ flow: frame.flow, stepId: step.stepId });
  const result = await attempt(run, frame, step);
  if (result) await settle(run, frame, step, result);
}

function checkLimits({ state, ports, limits }: Run): void {
  if (ports.isCancelled()) throw new Halt(CANCELLED);
  if (state.attempts >= limits.steps) throw new Halt(`The run reached the limit of ${count(limits.steps)} steps.`);
  if (ports.now() - state.startedAt > limits.totalMs) {
    throw new Halt(`The run reached the time limit of ${count(limits.totalMs / 1000)} s.`);
  }
}

/** Undefined when the step has started a workflow, and is settled when that ends. */
async function attempt(run: Run, frame: Frame, step: FlowStep): Promise<Result | undefined> {
  const { state } = run;
  const skipped = step.dependsOn.find(
    ({ stepId, flow }) => !own(flow === undefined ? frame.steps : own(state.workflows, flow)?.steps, stepId),
  );
  if (skipped) return { error: `It depends on the step "${skipped.stepId}", which has not succeeded.` };
  try {
    if (step.kind === "request") {
      state.lastExchange = await send(run, frame, step);
      return { exchange: state.lastExchange };
    }
    const deadline = step.timeoutMs === undefined ? undefined : frame.attemptStartedAt + step.timeoutMs;
    await enter(run, step.call.flow, "step", evaluateAll(step.call.inputs, scopeOf(run, frame)), deadline);
    return undefined;
  } catch (error) {
    if (error instanceof Halt) throw error;
    return { error: `${messageOf(error)} The step sent nothing.` };
  }
}

/** Goes on after a workflow that this one started has ended. */
async function resume(run: Run, frame: Frame, ending: Ending): Promise<void> {
  const { role, failure, earlyEnd, outputs } = ending;
  const step = currentStep(run, frame);
  if (role === "step" && step) await settle(run, frame, step, { called: ending, exchange: run.state.lastExchange });
  else if (role === "goto") leave(run, frame, { failure, earlyEnd }, outputs);
  else if (failure) leave(run, frame, { failure });
}
