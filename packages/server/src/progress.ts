import type { StepEvent } from "@toolweft/manifest";

type Notify = (notification: { method: string; params: Record<string, unknown> }) => Promise<void>;

/** Reports a workflow's steps as progress, if the request asked for that. */
export function stepsAsProgress(progressToken: unknown, notify: Notify): ((step: StepEvent) => void) | undefined {
  if (progressToken === undefined) return undefined;
  let progress = 0;
  return ({ stepId, outcome, attempt }) => {
    const message = `${stepId}: ${outcome}${attempt > 1 ? ` (attempt ${attempt})` : ""}`;
    // A client that has gone needs no progress.
    notify({ method: "notifications/progress", params: { progressToken, progress: ++progress, message } }).catch(
      () => {},
    );
  };
}
