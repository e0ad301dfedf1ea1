import type { McpManifest } from "./format.ts";
import { isDeeperThan } from "./objects.ts";
import { ToolweftError } from "./problems.ts";

/** No larger file is read. */
export const MAX_DOCUMENT_BYTES = 256 * 2 ** 20;

/** Indentation grows with the square of the depth. Real manifests have about half as many levels at most. */
const MOST_INDENTED_LEVELS = 64;

/** A manifest's file: indented, unless it is very deep, or that would make it too large to read again. */
export function manifestText(manifest: McpManifest): string {
  const text = (!isDeeperThan(MOST_INDENTED_LEVELS, manifest) && written(manifest, 2)) || written(manifest);
  if (text) return text;
  throw manifestTooLarge();
}

export function manifestTooLarge(): ToolweftError {
  const message = `The manifest is larger than the limit of ${MAX_DOCUMENT_BYTES / 2 ** 20} MiB.`;
  return new ToolweftError("limit-exceeded", message, { fix: "Choose fewer tools with --include." });
}

function written(manifest: McpManifest, indent?: number): string | undefined {
  try {
    const text = JSON.stringify(manifest, null, indent);
    // A character takes at most three bytes.
    const fits = text.length < MAX_DOCUMENT_BYTES / 3 || utf8Length(text) < MAX_DOCUMENT_BYTES;
    return fits ? `${text}\n` : undefined;
  } catch (error) {
    if (error instanceof RangeError) return undefined; // It is longer than a string can be.
    throw error;
  }
}

/** Encoding the text whole would hold it twice. */
function utf8Length(text: string): number {
  const [encoder, scratch] = [new TextEncoder(), new Uint8Array(2 ** 20)];
  let length = 0;
  for (let at = 0; at < text.length;) {
    const { read, written } = encoder.encodeInto(text.slice(at, at + scratch.length + 1), scratch);
    at += read;
    length += written;
  }
  return length;
}
