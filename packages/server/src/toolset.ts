import type { PlainObject, ResourceDefinition, ToolDefinition, ToolResult } from "@toolweft/manifest";
import type { CallOptions, McpRuntime, ResourceResult } from "@toolweft/runtime";

export interface ToolsetOptions {
  mode?: "tools";
}

/** What a host is offered of a runtime, apart from any protocol. */
export interface Toolset {
  listTools(): ToolDefinition[];
  callTool(name: string, args: PlainObject | undefined, options: CallOptions): Promise<ToolResult>;
  listResources(): ResourceDefinition[];
  readResource(uri: string, options: CallOptions): Promise<ResourceResult>;
}

export function createToolset(runtime: McpRuntime, _options: ToolsetOptions = {}): Toolset {
  return runtime;
}
