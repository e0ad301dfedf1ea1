import { createReadStream } from "node:fs";
import { readFile, stat } from "node:fs/promises";
import { LIMITS } from "./limits.ts";
import type { Description, LoadOptions } from "./load/description.ts";
import { loadDescription as load } from "./load/load-description.ts";
import { tooLarge } from "./load/refusals.ts";

/** Reads a description from a file or a URL. */
export function loadDescription(location: string, options: LoadOptions = {}): Promise<Description> {
  return load(location, { ...options, readFile: options.readFile ?? readWithinLimit });
}

async function readWithinLimit(location: string): Promise<Uint8Array> {
  const path = location.startsWith("file:") ? new URL(location) : location;
  const stats = await stat(path);
  if (stats.size > LIMITS.bytes) throw tooLarge(location);
  // A pipe states no size, and may never end.
  return stats.isFile() ? readFile(path) : startOfPipe(path);
}

async function startOfPipe(path: string | URL): Promise<Buffer> {
  return Buffer.concat(await createReadStream(path, { end: LIMITS.bytes }).toArray());
}
