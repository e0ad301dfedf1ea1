import { closeSync, openSync, readSync } from "node:fs";
import { ByteCollector, messageOf, ToolweftError, utf8Text } from "@toolweft/manifest";
import { SERVER_LIMITS } from "../limits.ts";
import { asBuffer } from "../node/as-buffer.ts";

const CHUNK_BYTES = 1024 * 1024;

/** Reads a file that the user names, or standard input. */
export function readGivenFile(file: string | 0): Buffer {
  let descriptor: number | undefined;
  try {
    descriptor = file === 0 ? file : openSync(file, "r");
    return readAll(descriptor);
  } catch (error) {
    throw new ToolweftError("unreadable-file", `It cannot be read: ${messageOf(error)}.`, {
      file: file || "standard input",
    });
  } finally {
    if (descriptor) closeSync(descriptor);
  }
}

export const readGivenText = (file: string | 0): string => utf8Text(readGivenFile(file), file || "standard input");

/** A pipe states no size, and may never end. */
function readAll(descriptor: number): Buffer {
  const { givenFileBytes } = SERVER_LIMITS;
  const collected = new ByteCollector();
  const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
  while (collected.size <= givenFileBytes) {
    const length = readSync(descriptor, chunk);
    if (length === 0) return asBuffer(collected.bytes());
    collected.add(Buffer.from(chunk.subarray(0, length)));
  }
  throw new Error(`it is larger than the limit of ${givenFileBytes / 2 ** 20} MiB`);
}
