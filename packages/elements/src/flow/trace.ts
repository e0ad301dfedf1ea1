import { type FlowStep, own, type StepEvent, type StepStart, type ToolResult, type Workflow } from "@toolweft/manifest";
import { exitKey, stepKey } from "./keys.ts";

export type StepStatus = "running" | "waiting" | "succeeded" | "failed" | "cancelled";

export interface StepTrace {
  status: StepStatus;
  /** Every one in the run, so also those of earlier rounds of a loop. */
  attempts: StepEvent[];
}

/** What one run has done so far. */
export class Trace {
  status: Exclude<StepStatus, "waiting"> = "running";
  result?: ToolResult;
  durationMs = 0;
  /** The step that last began. */
  current?: StepStart;
  readonly events: StepEvent[] = [];
  readonly takenExits = new Set<string>();
  readonly enteredFlows = new Set<string>();
  private readonly steps = new Map<string, StepTrace>();
  private readonly startedAt = performance.now();
  private readonly controller = new AbortController();
  readonly signal = this.controller.signal;
  private readonly cutShort = new Set<StepEvent>();
  /** The steps that a retry runs first, which follow none of their own exits. */
  private readonly detours = new Set<string>();

  constructor(
    readonly workflow: Workflow,
    private readonly onChange: () => void,
  ) {}

  of(step: StepStart): StepTrace | undefined {
    return this.steps.get(stepKey(step));
  }

  statusOf(attempt: StepEvent): StepStatus {
    if (attempt.outcome === "success") return "succeeded";
    return this.cutShort.has(attempt) ? "cancelled" : "failed";
  }

  cancel(): void {
    this.controller.abort();
  }

  begin(step: StepStart): void {
    this.steps.set(stepKey(step), { status: "running", attempts: this.of(step)?.attempts ?? [] });
    this.enteredFlows.add(step.flow);
    this.current = step;
    this.onChange();
  }

  settle(event: StepEvent): void {
    const { flow, outcome, action } = event;
    const trace = this.of(event) as StepTrace;
    const step = stepOf(this.workflow, event);
    trace.attempts.push(event);
    this.events.push(event);
    if (outcome === "failure" && this.signal.aborted) this.cutShort.add(event);
    trace.status = action?.type === "retry" ? "waiting" : this.statusOf(event);

    if (!this.detours.delete(stepKey(event))) this.takenExits.add(exitKey(event, outcome, action?.name));
    const first = action?.type === "retry" && step?.onFailure.find(({ name }) => name === action.name)?.stepId;
    if (first) this.detours.add(stepKey({ flow, stepId: first }));
    this.onChange();
  }

  end(result: ToolResult): void {
    this.result = result;
    this.durationMs = performance.now() - this.startedAt;
    this.status = !result.isError ? "succeeded" : this.signal.aborted ? "cancelled" : "failed";
    for (const step of this.steps.values()) {
      const isOpen = step.status === "running" || step.status === "waiting";
      if (isOpen) step.status = this.status === "cancelled" ? "cancelled" : "failed";
    }
    this.onChange();
  }
}

export const stepOf = ({ flows }: Workflow, { flow, stepId }: StepStart): FlowStep | undefined =>
  own(flows, flow)?.steps.find((step) => step.stepId === stepId);
