import type { ToolResult } from "./calls.ts";

export function errorResult(text: string): ToolResult {
  return { content: [{ type: "text", text }], isError: true };
}
