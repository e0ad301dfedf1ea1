import { messageOf, own, type PlainObject, setOwn } from "@toolweft/manifest";
import { evaluateAll } from "../values/evaluate.ts";
import { secretsByName } from "../values/secrets.ts";
import { inputsFor } from "./inputs.ts";
import { failureHere, flowOf, Halt, keepFlowSecrets, keepSecrets, type Run, scopeOf } from "./run.ts";
import { type Ending, type Frame, newFrame, type Role } from "./state.ts";

/** Starts a workflow on top of the current one. With inputs that it cannot take, it ends at once as a failure. */
export async function enter(run: Run, key: string, role: Role, offered: PlainObject, deadline?: number): Promise<void> {
  const { state, limits } = run;
  // A goto never returns, so a loop of them is no deeper than one.
  if (role !== "goto" && state.stack.filter((frame) => frame.role !== "goto").length >= limits.depth) {
    throw new Halt(`The run reached the depth limit of ${limits.depth} workflows inside each other.`);
  }
  const { workflowId, inputSchema } = flowOf(run, key);
  const frame = { ...newFrame(key, role, inputsFor(inputSchema, offered)), deadline };
  keepInputSecrets(run, frame);
  try {
    frame.inputs = await run.ports.checkInputs(inputSchema, frame.inputs);
  } catch (error) {
    // The host's first line speaks to the caller of a tool.
    const reasons = messageOf(error).replace(/^.*\n(?=- )/, "");
    const failure = failureHere(run, { error: `The workflow "${workflowId}" refused its inputs:\n${reasons}` });
    state.ending = { role, outputs: {}, failure };
    return;
  }
  setOwn(state.workflows, key, { inputs: frame.inputs });
  state.stack.push(frame);
}

export function keepInputSecrets(run: Run, frame: Frame): void {
  keepSecrets(run, secretsByName(frame.inputs));
  keepFlowSecrets(run, frame, scopeOf(run, frame));
}

/** Ends the current workflow. `inherited` stands in for the outputs of one that declares none. */
export function leave(
  run: Run,
  frame: Frame,
  how: Pick<Ending, "failure" | "earlyEnd">,
  inherited: PlainObject = {},
): void {
  const { state } = run;
  const ending: Ending = { ...how, role: frame.role, outputs: inherited };
  if (frame.isSuperseded) ending.outputs = own(state.workflows, frame.flow)?.outputs ?? inherited;
  else publish(run, frame, ending);
  state.stack.pop();
  state.ending = ending;
}

/** Gives the ending its outputs, and lets other workflows read them. */
function publish(run: Run, frame: Frame, ending: Ending): void {
  const { state } = run;
  const declared = flowOf(run, frame.flow).outputs;
  try {
    const scope = { ...scopeOf(run, frame), exchange: state.lastExchange };
    if (Object.keys(declared).length > 0) ending.outputs = evaluateAll(declared, scope);
  } catch (error) {
    ending.failure ??= failureHere(run, { error: `Its outputs could not be read. ${messageOf(error)}` });
  }
  const steps = ending.failure ? undefined : frame.steps;
  setOwn(state.workflows, frame.flow, { inputs: frame.inputs, outputs: ending.outputs, steps });
  if (!ending.failure && !state.completed.includes(frame.flow)) state.completed.push(frame.flow);
}

/** A goto to a workflow. The current one has taken its last step, so the target may read it and depend on it. */
export async function handOver(run: Run, frame: Frame, key: string, offered: PlainObject): Promise<void> {
  const { stack } = run.state;
  const waiting = stack.find(({ flow, hasBegun }) => flow === key && !hasBegun);
  if (waiting) {
    // The target runs as soon as its prerequisites end, and must not run twice.
    waiting.inputs = inputsFor(flowOf(run, key).inputSchema, { ...offered, ...waiting.inputs });
    keepInputSecrets(run, waiting);
    return leave(run, frame, {});
  }
  publish(run, frame, { role: frame.role, outputs: {} });
  const chain = stack.slice(stack.findLastIndex(({ role }) => role !== "goto"));
  for (const earlier of chain) if (earlier.flow === key) earlier.isSuperseded = true;
  await enter(run, key, "goto", offered);
}

export function moveTo(frame: Frame, index: number): void {
  frame.at = index;
  frame.attempt = 1;
  frame.retries = {};
}

/** The calling step's timeout that ends first, as the frame that it would end. */
export function nextToExpire({ state }: Run): (Frame & { deadline: number }) | undefined {
  const timed = state.stack.filter((frame): frame is Frame & { deadline: number } => frame.deadline !== undefined);
  return timed.sort((a, b) => a.deadline - b.deadline)[0];
}

/** Drops a workflow whose calling step ran out of time, with all that it started. */
export function expire(run: Run, frame: Frame): void {
  const { stack } = run.state;
  stack.length = stack.indexOf(frame);
  const caller = stack.at(-1) as Frame;
  const timeoutMs = flowOf(run, caller.flow).steps[caller.detour ?? caller.at]?.timeoutMs;
  const failure = failureHere(run, { error: `The step did not end within its timeout of ${timeoutMs} ms.` });
  run.state.ending = { role: frame.role, outputs: {}, failure };
}
