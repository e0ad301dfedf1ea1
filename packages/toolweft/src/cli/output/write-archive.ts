import { createHash } from "node:crypto";
import { lstatSync, type Stats } from "node:fs";
import { ToolweftError } from "@toolweft/manifest";
import { readGivenFile } from "@toolweft/server/command";
import { writeWhole } from "../files.ts";

/** A zip ends with the length of its comment in two bytes, and then the comment. */
const COMMENT_LENGTH_BYTES = 2;

/** Writes a zip that has no comment. It replaces only an archive that an earlier run wrote and nobody has changed. */
export function writeArchive(file: string, zip: Uint8Array, force = false): void {
  if (!force && !isReplaceable(file)) {
    const fix = "Give another --out, or --force to replace it.";
    throw new ToolweftError("file-exists", "It was edited, or not written by toolweft, so it is left alone.", {
      file,
      fix,
    });
  }
  const body = zip.subarray(0, -COMMENT_LENGTH_BYTES);
  writeWhole(file, Buffer.concat([body, markOf(body)]));
}

/** A comment that holds the digest of all that comes before it. */
function markOf(body: Uint8Array): Buffer {
  const comment = Buffer.from(`toolweft ${createHash("sha256").update(body).digest("hex")}`);
  return Buffer.concat([Buffer.from([comment.length, 0]), comment]);
}

function isReplaceable(file: string): boolean {
  const stats = statsOf(file);
  if (!stats?.isFile()) return !stats;
  const bytes = readGivenFile(file);
  const markLength = markOf(Buffer.alloc(0)).length;
  return bytes.length === 0 || bytes.subarray(-markLength).equals(markOf(bytes.subarray(0, -markLength)));
}

function statsOf(file: string): Stats | undefined {
  try {
    return lstatSync(file);
  } catch {
    return undefined; // Nothing is there, or writing will say what is wrong with the path.
  }
}
