import type { ContentBlock, ToolResult } from "./calls.ts";
import { structureIn } from "./json.ts";

/** Where a durable run's result says which run it is of. */
export const RUN_META_KEY = "toolweft/run";

export function errorResult(text: string): ToolResult {
  return { content: [{ type: "text", text }], isError: true };
}

const LONG_TEXT = 10_000;
const parsedTexts = new WeakMap<ContentBlock, unknown>();

/** `parsed` is the text as JSON, which spares `structureOf` reading a long one again. */
export function textBlock(text: string, parsed?: unknown): ContentBlock {
  const block: ContentBlock = { type: "text", text };
  if (parsed !== undefined && text.length > LONG_TEXT) parsedTexts.set(block, parsed);
  return block;
}

/** The object or array that a block holds as JSON text, if it does. */
export function structureOf(block: ContentBlock | undefined): unknown {
  return block?.type === "text" ? structureIn(block.text, parsedTexts.get(block)) : undefined;
}
