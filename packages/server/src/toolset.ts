import {
  type PlainObject,
  type ResourceDefinition,
  type ToolDefinition,
  type ToolResult,
  ToolweftError,
} from "@toolweft/manifest";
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

export function isUnknownName(error: unknown): error is ToolweftError {
  return error instanceof ToolweftError && (error.code === "unknown-tool" || error.code === "unknown-resource");
}
