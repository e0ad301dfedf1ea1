import { readFile, realpath, rm, stat, writeFile } from "node:fs/promises";
import { extname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { messageOf, ToolweftError } from "@toolweft/manifest";
import { describeBytes } from "../../limits.ts";

const MAX_UPLOAD_BYTES = 256 * 1024 * 1024;

const isInside = (folder: string, path: string): boolean => {
  const way = relative(folder, path);
  return way !== ".." && !way.startsWith(`..${sep}`) && !isAbsolute(way);
};

/** Reads a file that lies in `folder`, also once its links are followed. */
export async function readInside(folder: string, name: string): Promise<Buffer> {
  const refuse = (why: string): ToolweftError =>
    new ToolweftError("unusable-file", `Nothing was sent: ${JSON.stringify(name)} ${why}.`);
  // One answer for both, so that nothing is learnt of what lies outside.
  const path = await realpath(resolve(folder, name)).catch(() => undefined);
  if (!path || !isInside(await realpath(folder), path)) throw refuse("is no file in the folder for files");
  const stats = await stat(path);
  if (!stats.isFile()) throw refuse("is no regular file");
  if (stats.size > MAX_UPLOAD_BYTES) throw refuse(`is larger than the limit of ${describeBytes(MAX_UPLOAD_BYTES)}`);
  return readFile(path).catch((error: unknown) => {
    throw refuse(`cannot be read: ${messageOf(error)}`);
  });
}

/** Saves bytes under a safe form of `wanted` that nothing in `folder` has yet, and gives that name. */
export async function saveNew(folder: string, wanted: string, bytes: Uint8Array): Promise<string> {
  const safe = wanted
    .replace(/^.*[/\\]/s, "")
    .replace(/[^\p{L}\p{N}._ -]+/gu, "_")
    .slice(-60)
    // A leading dot makes a settings file, and a leading hyphen an option. Windows keeps some names for devices.
    .replace(/^[. -]+|[. ]+$/g, "")
    .replace(/^(?=(con|prn|aux|nul|com\d|lpt\d)(\.|$))/i, "_");
  const extension = extname(safe);
  const stem = safe.slice(0, safe.length - extension.length) || "download";

  for (let number = 1; ; number++) {
    const name = `${stem}${number > 1 ? `-${number}` : ""}${extension}`;
    try {
      // `wx` also refuses a link, wherever it leads.
      await writeFile(join(folder, name), bytes, { flag: "wx" });
      return name;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === "EEXIST") continue;
      await rm(join(folder, name), { force: true });
      throw error;
    }
  }
}
