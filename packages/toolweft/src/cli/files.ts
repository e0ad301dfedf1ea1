import {
  appendFileSync,
  chmodSync,
  chownSync,
  mkdirSync,
  renameSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { dirname } from "node:path";
import { messageOf, ToolweftError } from "@toolweft/manifest";

export interface Ownership {
  mode?: number;
  uid?: number;
  gid?: number;
}

/** The file is either as it was or whole, also on a full disk. */
export function writeWhole(file: string, content: string | Uint8Array, { mode, uid, gid }: Ownership = {}): void {
  const draft = `${file}.${process.pid}.tmp`;
  try {
    // The rename would put a file in the place of a device or a pipe.
    if (statSync(file, { throwIfNoEntry: false })?.isFile() === false) throw new Error("it is no regular file");
    mkdirSync(dirname(file), { recursive: true });
    try {
      writeFileSync(draft, content, { mode });
      if (mode !== undefined) chmodSync(draft, mode);
      // Only root may give a file away.
      if (uid !== undefined && gid !== undefined && process.getuid?.() === 0) chownSync(draft, uid, gid);
      renameSync(draft, file);
    } finally {
      rmSync(draft, { force: true });
    }
  } catch (error) {
    throw new ToolweftError("unwritable-file", `It cannot be written: ${messageOf(error)}.`, { file });
  }
}

/** Replaces the `size` bytes of a file without a rename. It is grown first, so that a full disk leaves it as it was. */
export function writeInPlace(file: string, content: Uint8Array, size: number): void {
  try {
    appendFileSync(file, content.subarray(size));
  } catch (error) {
    truncateSync(file, size);
    throw error;
  }
  writeFileSync(file, content, { flag: "r+" });
  truncateSync(file, content.length);
}
