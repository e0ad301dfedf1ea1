import { workflowRunner } from "@toolweft/arazzo";
import type { Catalogue, McpManifest } from "@toolweft/manifest";
import { createMcpRuntime as createBareRuntime, type McpRuntime, type RuntimeOptions } from "@toolweft/runtime";

/** A runtime that runs workflows too. */
export function createMcpRuntime(from: McpManifest | Catalogue, options: RuntimeOptions = {}): McpRuntime {
  return createBareRuntime(from, { ...options, workflows: options.workflows ?? workflowRunner() });
}
