import { ToolweftError, type WorkflowRun, type WorkflowRuns } from "@toolweft/manifest";
import { type BuiltIn, READS, takes, textResult, withNote } from "../built-in.ts";

const inputSchema = takes({ run_id: { type: "string", description: "As the workflow's call gave it" } }, "run_id");

function demand(run: WorkflowRun | undefined): WorkflowRun {
  if (run) return run;
  throw new ToolweftError("unknown-run", "You have started no run with this id, or it is no longer kept.");
}

/** The tools for runs that outlast their call. */
export function runTools(runs: WorkflowRuns): BuiltIn[] {
  return [
    {
      definition: {
        name: "get_workflow_run",
        title: "Get a workflow's run",
        description: "Waits a while for a run to end. Gives the workflow's result, or says that it is still running.",
        inputSchema,
        annotations: READS,
      },
      run: async ({ run_id }, { owner, signal }) => demand(await runs.get(run_id as string, { owner, signal })).result,
    },
    {
      definition: {
        name: "cancel_workflow_run",
        title: "Cancel a workflow's run",
        description: "Stops a run before its next request, and lists the writes that it made. They are not undone.",
        inputSchema,
        annotations: { readOnlyHint: false, idempotentHint: true, destructiveHint: true },
      },
      async run({ run_id }, { owner, signal }) {
        const { status, result } = demand(await runs.cancel(run_id as string, { owner, signal }));
        // The workflow failed, and this call did what it was asked.
        if (status === "cancelled") return { ...result, isError: false };
        if (status === "running") return textResult("The run will stop. get_workflow_run tells when it has.");
        return withNote(result, "The run ended before it could be cancelled.");
      },
    },
  ];
}
