import type { Server, ServerContext } from "@modelcontextprotocol/server";
import type { JsonSchema, PlainObject, ToolAnnotations, ToolDefinition, ToolResult } from "@toolweft/manifest";
import type { CallOptions, McpRuntime } from "@toolweft/runtime";
import type { TraceCarrier } from "./observe/spans.ts";

/** What one caller may do. */
export interface Access {
  /** With the caller's credentials, and without what they may not use. */
  runtime: McpRuntime;
  /** Whose kept results and approvals these are. */
  owner?: string;
  /** Changes with the caller's own credentials for the API. */
  credentialsId?: string;
  /** Set when some names are hidden from the caller. */
  allows?: (name: string) => boolean;
  trace?: TraceCarrier;
}

/** The way back to the user of one request. */
export interface Asking {
  server: Server;
  request: ServerContext["mcpReq"];
}

export interface CallContext extends Access, CallOptions {
  requestId?: string | number;
  asking?: Asking;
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

/** It asks the user for an approval, and has no content. */
export const isQuestion = (result: object): boolean => "inputRequests" in result;
