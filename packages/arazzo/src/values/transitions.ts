import type { FlowAction, FlowStep } from "@toolweft/manifest";
import { actionsOf, reachable } from "./walk.ts";

/** An action without criteria is always taken, so those after it never are, unless it is a retry. */
function liveActions(actions: readonly FlowAction[]): FlowAction[] {
  const last = actions.findIndex(isFinal);
  return last < 0 ? [...actions] : actions.slice(0, last + 1);
}

const isFinal = ({ type, criteria }: FlowAction): boolean => type !== "retry" && criteria.length === 0;

/** Whether a success can lead on to the next step, or to the workflow's end. */
const goesOn = (step: FlowStep): boolean => !step.onSuccess.some(isFinal);

/** A way out of a step. */
export interface Exit {
  after: "success" | "failure";
  /** Absent on the way that a success takes by itself. */
  action?: FlowAction;
  /** For a retry, what runs first, or else the step itself. */
  to: { stepId: string } | { flow: string } | "end";
}

/** The exits that can be taken, in the order in which they are tried. */
export function exitsOf(step: FlowStep, next: FlowStep | undefined): Exit[] {
  const by = (after: Exit["after"], actions: FlowAction[]): Exit[] =>
    liveActions(actions).map((action) => {
      const { type, call, stepId = type === "retry" ? step.stepId : undefined } = action;
      return { after, action, to: call ? { flow: call.flow } : stepId === undefined ? "end" : { stepId } };
    });
  const onward: Exit[] = goesOn(step) ? [{ after: "success", to: next ? { stepId: next.stepId } : "end" }] : [];
  return [...by("success", step.onSuccess), ...onward, ...by("failure", step.onFailure)];
}

/** The ways from step to step in one workflow. */
export class Transitions {
  private readonly indexes: Map<string | undefined, number>;

  constructor(private readonly steps: readonly FlowStep[]) {
    this.indexes = new Map(steps.map(({ stepId }, index) => [stepId, index]));
  }

  /** Every step that can run once `from` has run. */
  after(from: FlowStep): Set<FlowStep> {
    const retriers = this.steps.filter((step) => this.targets(step, "retry").includes(from));
    const later = this.onward([...this.next(from), ...retriers]);
    return new Set([...later, ...this.targets(from, "retry")]);
  }

  /** Every step that can run at all. */
  live(): Set<FlowStep> {
    return this.onward(this.steps.slice(0, 1));
  }

  hasJumps(): boolean {
    return this.steps.some((step) => actionsOf(step).some(({ stepId }) => stepId !== undefined));
  }

  /** A step that a retry runs first leads nowhere by itself. */
  private onward(starts: readonly FlowStep[]): Set<FlowStep> {
    const path = [...reachable(starts, (step) => this.next(step))];
    return new Set([...path, ...path.flatMap((step) => this.targets(step, "retry"))]);
  }

  private next(step: FlowStep): FlowStep[] {
    const following = goesOn(step) ? this.steps[(this.indexes.get(step.stepId) ?? 0) + 1] : undefined;
    return [...(following ? [following] : []), ...this.targets(step, "goto")];
  }

  private targets({ onSuccess, onFailure }: FlowStep, type: "goto" | "retry"): FlowStep[] {
    return [...liveActions(onSuccess), ...liveActions(onFailure)].flatMap(
      (action) => (action.type === type && this.steps[this.indexes.get(action.stepId) ?? -1]) || [],
    );
  }
}
