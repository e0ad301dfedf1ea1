// Running compiled workflows, without the checker. The engine's parts are here for runners that host it elsewhere.
export { advance } from "./engine/advance.ts";
export { type Clock, type RunnerOptions, workflowRunner } from "./engine/in-process.ts";
export { checkedInputs } from "./engine/inputs.ts";
export { type Attempt, type EnginePorts, failureHere, type Run } from "./engine/run.ts";
export { type Ending, type RunState, startRun } from "./engine/state.ts";
export { RUN_LIMITS, type RunLimits } from "./limits.ts";
export { languagesFor } from "./queries/languages.ts";
export { runResult } from "./reports/result.ts";
export { stepEvent } from "./reports/step-event.ts";
export { type Observation, observe } from "./values/observation.ts";
export { referencesIn, stepValues } from "./values/walk.ts";
