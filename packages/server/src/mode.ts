import { estimateToolTokens } from "@toolweft/manifest";
import type { McpRuntime } from "@toolweft/runtime";
import { SERVER_LIMITS } from "./limits.ts";

export type Mode = "auto" | "tools" | "search";

/** Why `auto` would search instead of listing every tool, or nothing if it would list them. */
export function reasonToSearch(runtime: McpRuntime): string | undefined {
  const { listedTools, listedTokens } = SERVER_LIMITS;
  const { entries, workflows } = runtime.catalogue;
  if (entries.every(({ pinned }) => pinned)) return undefined;
  const count = entries.length + workflows.length;
  if (count > listedTools) return `${count} tools are more than ${listedTools}`;
  const tokens = runtime.listTools().reduce((sum, tool) => sum + estimateToolTokens(tool), 0);
  return tokens > listedTokens ? `the tools cost about ${tokens} tokens, more than ${listedTokens}` : undefined;
}
