import type { Catalogue, McpManifest } from "@toolweft/manifest";
import { createMcpRuntime as createBareRuntime, type McpRuntime, type RuntimeOptions } from "@toolweft/runtime";

export function createMcpRuntime(from: McpManifest | Catalogue, options: RuntimeOptions = {}): McpRuntime {
  return createBareRuntime(from, options);
}
