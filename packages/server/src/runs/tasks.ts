import type { CallToolResult, ServerExtension } from "@modelcontextprotocol/server";
import { type DetailedTask, declaresTasksExtension, TasksExtension } from "@modelcontextprotocol/server/ext/tasks";
import type { ToolResult, WorkflowRuns } from "@toolweft/manifest";
import type { Toolset } from "../toolset.ts";
import { type RunFacts, runningIn } from "./running.ts";

const POLL_INTERVAL_MS = 2_000;

/** MCP's tasks as a view of durable runs. A task's id is its run's, so the server keeps nothing. */
export function runsAsTasks(runs: WorkflowRuns, { fit }: Toolset, owner: string | undefined): ServerExtension {
  const atOnce = { owner, waitMs: 0 };
  const tasks = new TasksExtension({
    create: () => Promise.reject(new Error("Only a workflow's call makes a task.")),
    async get(id) {
      const run = await runs.get(id, atOnce);
      if (!run) return undefined;
      if (run.status === "running") return workingTask(run, run.result);
      const ended = { ...workingTask(run), lastUpdatedAt: run.endedAt ?? run.startedAt };
      const result = await fit(run.result, owner);
      // A cancelled task has no result, yet its caller must hear of the writes that it made.
      if (run.status === "cancelled") return { ...ended, status: "cancelled", statusMessage: textOf(result) };
      return { ...ended, status: "completed", result: result as CallToolResult };
    },
    // A run never asks for input.
    update: async (id) => (await runs.get(id, atOnce)) !== undefined,
    cancel: async (id) => (await runs.cancel(id, atOnce)) !== undefined,
  });

  return {
    id: tasks.id,
    setup(server) {
      tasks.setup(server);
      server.use("tools/call", async (request, context, next) => {
        const result = await next(request, context);
        const run = runningIn(result as ToolResult);
        const isTask = run && request.params?.name !== "get_workflow_run";
        return isTask && declaresTasksExtension(context)
          ? { resultType: "task", ...workingTask(run, result as ToolResult) }
          : result;
      });
    },
  };
}

/** The answer's note says what holds the run up, if anything does. */
function workingTask({ id, startedAt }: RunFacts, answer?: ToolResult): DetailedTask {
  const { note } = (answer?.structuredContent ?? {}) as { note?: string };
  return {
    taskId: id,
    status: "working",
    ...(note && { statusMessage: note }),
    createdAt: startedAt,
    lastUpdatedAt: startedAt,
    ttlMs: null,
    pollIntervalMs: POLL_INTERVAL_MS,
  };
}

const textOf = ({ content }: ToolResult): string =>
  content.map((block) => ("text" in block ? block.text : "")).join("\n");
