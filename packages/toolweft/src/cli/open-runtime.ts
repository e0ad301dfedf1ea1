import type { Catalogue } from "@toolweft/manifest";
import type { McpRuntime } from "@toolweft/runtime";
import { type CallFlags, runtimeFromFlags } from "@toolweft/server/command";

export async function openRuntime(catalogue: Catalogue, flags: CallFlags): Promise<McpRuntime> {
  const workflows = catalogue.workflows.length > 0 ? (await import("./arazzo.ts")).workflowRunner() : undefined;
  return runtimeFromFlags(catalogue, flags, { workflows });
}
