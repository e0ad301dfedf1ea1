import { RUN_META_KEY, type ToolResult, type WorkflowRun } from "@toolweft/manifest";

export type RunFacts = Omit<WorkflowRun, "result">;

/** The run behind an answer that only gives its id. */
export function runningIn({ _meta }: ToolResult): RunFacts | undefined {
  const run = _meta?.[RUN_META_KEY] as RunFacts | undefined;
  return run?.status === "running" ? run : undefined;
}
