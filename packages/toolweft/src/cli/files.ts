import {
  appendFileSync,
  chmodSync,
  chownSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { dirname, resolve, sep } from "node:path";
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
    if (file.endsWith("/") || file.endsWith(sep)) throw new Error("the path names a folder");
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

/** Where a write to `file` belongs. A link's target need not exist yet. */
export function linkTarget(file: string): string {
  if (existsSync(file)) return realpathSync(file);
  if (!lstatSync(file, { throwIfNoEntry: false })) return file;
  return linkTarget(resolve(realpathSync(dirname(file)), readlinkSync(file)));
}
