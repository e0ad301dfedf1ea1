import type { ToolResult } from "./calls.ts";

/** Where a durable run's result says which run it is of. */
export const RUN_META_KEY = "toolweft/run";

export function errorResult(text: string): ToolResult {
  return { content: [{ type: "text", text }], isError: true };
}
