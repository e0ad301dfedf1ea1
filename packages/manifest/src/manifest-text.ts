import type { McpManifest } from "./format.ts";
import { ToolweftError } from "./problems.ts";

/** No larger file is read. */
export const MAX_DOCUMENT_BYTES = 256 * 2 ** 20;

/** A manifest's file: indented, unless that would make it too large to read again. */
export function manifestText(manifest: McpManifest): string {
  const text = written(manifest, 2) ?? written(manifest);
  if (text) return text;
  const message = `The manifest is larger than the limit of ${MAX_DOCUMENT_BYTES / 2 ** 20} MiB.`;
  throw new ToolweftError("limit-exceeded", message, { fix: "Choose fewer tools with --include." });
}

function written(manifest: McpManifest, indent?: number): string | undefined {
  try {
    const text = `${JSON.stringify(manifest, null, indent)}\n`;
    // A character takes at most three bytes.
    return text.length < MAX_DOCUMENT_BYTES / 3 || new Blob([text]).size <= MAX_DOCUMENT_BYTES ? text : undefined;
  } catch (error) {
    if (error instanceof RangeError) return undefined; // It is longer than a string can be.
    throw error;
  }
}
