import { mapValues } from "@toolweft/manifest";
import { strToU8, zipSync } from "fflate";
import type { Files } from "./write-project.ts";

/** A zip archive with the same bytes for the same files. */
export function zipFiles(files: Files): Uint8Array {
  // A zip's dates are local, so this one is stored alike in every time zone.
  const mtime = new Date(2000, 0, 1, 12);
  return zipSync(
    mapValues(files, (text) => strToU8(text)),
    { mtime },
  );
}
