import type { Context } from "@temporalio/activity";

/** A turn that is taken sooner counts as under way, which spares most writes a call to Temporal. */
const PROMPT_MS = 1_000;
const ASK_MS = 5_000;

/** Temporal tells an activity nothing before it starts, and one may wait for hours when workers are busy or gone. */
export async function wasCancelledInQueue({ info, client }: Context, runId: string): Promise<boolean> {
  if (Date.now() - info.scheduledTimestampMs < PROMPT_MS) return false;
  const describing = client.withDeadline(Date.now() + ASK_MS, () => client.workflow.getHandle(runId).describe());
  const run = await describing.catch(() => undefined);
  return run?.raw.workflowExtendedInfo?.cancelRequested === true;
}
