import type { JsonSchema, PlainObject, ToolAnnotations, ToolDefinition, ToolResult } from "@toolweft/manifest";
import type { CallOptions, McpRuntime } from "@toolweft/runtime";

export interface CallContext extends CallOptions {
  /** What this caller may use. */
  runtime: McpRuntime;
  /** Whose kept results these are. */
  owner?: string;
}

/** A tool of the server's own. `run` gets checked arguments, and may throw a `ToolweftError` for the model to read. */
export interface BuiltIn {
  definition: ToolDefinition;
  run(args: PlainObject, context: CallContext): Promise<ToolResult>;
}

export const READS: ToolAnnotations = { readOnlyHint: true, idempotentHint: true, destructiveHint: false };

export const takes = (properties: Record<string, JsonSchema>, ...required: string[]): JsonSchema => ({
  type: "object",
  properties,
  required,
});

export const textResult = (...texts: string[]): ToolResult => ({
  content: texts.map((text) => ({ type: "text", text })),
});

export const jsonResult = (value: PlainObject): ToolResult => ({
  ...textResult(JSON.stringify(value)),
  structuredContent: value,
});

export const withNote = (result: ToolResult, text: string): ToolResult => ({
  ...result,
  content: [...result.content, { type: "text", text }],
});
