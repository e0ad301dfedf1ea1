import { readFileSync } from "node:fs";
import { messageOf, ToolweftError } from "@toolweft/manifest";

export function readGivenFile(file: string | 0): Buffer {
  try {
    return readFileSync(file);
  } catch (error) {
    throw new ToolweftError("unreadable-file", `It cannot be read: ${messageOf(error)}.`, {
      file: file || "standard input",
    });
  }
}
