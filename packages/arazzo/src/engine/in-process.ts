import {
  errorResult,
  messageOf,
  type PlainObject,
  type ToolResult,
  type Workflow,
  type WorkflowHost,
  type WorkflowRunner,
  type WorkflowRunOptions,
} from "@toolweft/manifest";
import { RUN_LIMITS, type RunLimits } from "../limits.ts";
import { languagesFor } from "../queries/languages.ts";
import { runResult } from "../reports/result.ts";
import { stepEvent } from "../reports/step-event.ts";
import { observe } from "../values/observation.ts";
import { advance } from "./advance.ts";
import { checkedInputs } from "./inputs.ts";
import type { EnginePorts, Run } from "./run.ts";
import { type RunState, startRun } from "./state.ts";

export interface RunnerOptions {
  limits?: Partial<RunLimits>;
  /** Takes the place of the system's clock and timers. */
  clock?: Clock;
}

export interface Clock {
  now(): number;
  /** It ends early when the signal aborts. */
  wait(ms: number, signal?: AbortSignal): Promise<void>;
}

const systemClock: Clock = {
  now: () => Date.now(),
  wait: (ms, signal) =>
    new Promise((resolve) => {
      const done = (): void => {
        clearTimeout(timer);
        signal?.removeEventListener("abort", done);
        resolve();
      };
      const timer = setTimeout(done, signal?.aborted ? 0 : ms);
      signal?.addEventListener("abort", done);
    }),
};

/** Runs workflows in this process: `createMcpRuntime(manifest, { workflows: workflowRunner() })`. */
export function workflowRunner({ limits, clock = systemClock }: RunnerOptions = {}): WorkflowRunner {
  async function prepare(
    workflow: Workflow,
    given: PlainObject,
    host: WorkflowHost,
    options: WorkflowRunOptions,
  ): Promise<Run> {
    const languages = await languagesFor(workflow);
    const state = startRun(workflow, await checkedInputs(workflow, given, host), clock.now());
    return {
      workflow,
      state,
      languages,
      limits: { ...RUN_LIMITS, ...limits },
      ports: portsOf(host, state, clock, options),
    };
  }

  return {
    async run(workflow, given, host, options): Promise<ToolResult> {
      const run = await prepare(workflow, given, host, options).catch(messageOf);
      if (typeof run === "string") return errorResult(run);
      for (;;) {
        const ending = await advance(run);
        if (ending) return runResult(workflow, run.state, ending, host);
      }
    },
  };
}

function portsOf(
  host: WorkflowHost,
  state: RunState,
  clock: Clock,
  { signal, onStep, onStepStart }: WorkflowRunOptions,
): EnginePorts {
  return {
    send: async (call, { step, timeoutMs }) =>
      observe(await host.send(call, { signal, timeoutMs, followRedirects: step.followRedirects })),
    wait: (ms) => clock.wait(ms, signal),
    now: () => clock.now(),
    isCancelled: () => signal?.aborted === true,
    checkInputs: (schema, inputs) => host.checkArguments(schema, inputs),
    onStart: onStepStart,
    onAttempt: onStep && ((attempt) => onStep(stepEvent(attempt, host, state.secrets))),
  };
}
