import type { ToolDefinition } from "./format.ts";

/** An estimate of the o200k tokens in a text. */
export function estimateTokens(text: string): number {
  return Math.ceil(text.length / 4.4);
}

/** What listing a tool costs a model: its name, description and input schema. */
export function estimateToolTokens({ name, description, inputSchema }: ToolDefinition): number {
  return estimateTokens(JSON.stringify({ name, description, inputSchema }));
}
