import { accessSync, constants, statSync } from "node:fs";
import { messageOf, ToolweftError } from "@toolweft/manifest";
import { readGivenFile } from "@toolweft/server/command";
import { linkTarget, writeInPlace, writeWhole } from "../files.ts";

/** A person may go on to put secrets in a new file. */
const OWNER_ONLY = 0o600;

/** Changes the text of a person's file, which keeps its mode, owner and links. Tells whether anything changed. */
export function editFile(file: string, edit: (text: string) => string): boolean {
  try {
    const stats = statSync(file, { throwIfNoEntry: false });
    const before = stats ? decode(readGivenFile(file), file) : "";
    const after = edit(before);
    if (after === before) return false;

    if (stats) accessSync(file, constants.W_OK);
    // A rename would part a file from its hard links.
    if (stats && stats.nlink > 1) writeInPlace(file, Buffer.from(after), stats.size);
    else writeWhole(linkTarget(file), after, stats ?? { mode: OWNER_ONLY });
    return true;
  } catch (error) {
    if (error instanceof ToolweftError) throw error;
    throw new ToolweftError("unwritable-file", `It cannot be written: ${messageOf(error)}.`, { file });
  }
}

function decode(bytes: Buffer, file: string): string {
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    const fix = "Save it as UTF-8, which is what hosts read.";
    throw new ToolweftError("invalid-host-file", "It is not UTF-8, so it is left alone.", { file, fix });
  }
}
