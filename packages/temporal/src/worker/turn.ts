import {
  advance,
  type Ending,
  type EnginePorts,
  failureHere,
  languagesFor,
  type Run,
  type RunState,
} from "@toolweft/arazzo/runner";
import type { StepEvent, WorkflowHost } from "@toolweft/manifest";
import type { Definition, SavedRun } from "../history/stored.ts";
import type { Turn } from "../protocol.ts";
import { storedEvent } from "./events.ts";
import type { Sender } from "./sender.ts";

/** A loop that sends nothing can make any number of them in one turn. */
const MAX_EVENTS = 100;

export interface Progress {
  engine: RunState;
  time: number;
  /** What the run must wait before it goes on. */
  waitMs: number;
  events: StepEvent[];
  ending?: Ending;
  /** An ending that fails the run where it stands. */
  failure(error: string): Ending;
}

/** Moves a run on until it has ended, or is about to send after a request or a wait. */
export async function moveOn(
  { workflow, limits }: Definition,
  saved: SavedRun,
  turn: Turn,
  { host, sender }: { host: WorkflowHost; sender: Sender },
): Promise<Progress> {
  const state = saved.engine;
  const events: StepEvent[] = [];
  let time = Math.max(saved.time, turn.now);
  let waitMs = 0;
  let isSpent = false;
  let pause: (paused: "paused") => void;

  const ports: EnginePorts = {
    async send(call, options) {
      // This move is left for good. The next turn makes it again, from the state before it.
      if (isSpent) return new Promise(() => pause("paused"));
      isSpent = true;
      const observation = await sender.send(call, options);
      time = Math.max(time, Date.now());
      return observation;
    },
    async wait(ms) {
      isSpent = true;
      waitMs += ms;
      time += ms;
    },
    now: () => time,
    isCancelled: sender.isCancelled,
    checkInputs: (schema, inputs) => host.checkArguments(schema, inputs),
    onAttempt(attempt) {
      if (turn.isTraced && events.length < MAX_EVENTS) events.push(storedEvent(attempt, workflow, host, state.secrets));
      sender.settle(attempt);
    },
  };
  const run: Run = { workflow, state, limits, ports, languages: await languagesFor(workflow) };

  function failure(error: string): Ending {
    const here = failureHere(run, { error });
    const trail = here.trail.length > 0 ? here.trail : [{ workflowId: workflow.entry }];
    return { role: "tool", outputs: {}, failure: { ...here, trail } };
  }

  for (;;) {
    // A move that sends starts from no ending and drops the last response, so neither is stored.
    const before = isSpent ? structuredClone({ ...state, ending: undefined, lastExchange: undefined }) : state;
    const moved = await new Promise<Ending | "paused" | undefined>((resolve) => {
      pause = resolve;
      advance(run).then(resolve);
    });
    if (moved === "paused") return { engine: before, time, waitMs, events, failure };
    if (moved) return { engine: state, time, waitMs, events, failure, ending: moved };
  }
}
