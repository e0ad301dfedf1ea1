import { createRequire } from "node:module";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { messageOf, ToolweftError } from "@toolweft/manifest";
import type { Launcher } from "../launch/chunk-script.ts";

declare const launcher: Launcher;

export interface OptionalPackage {
  /** Such as `@toolweft/typespec`, or one of its entries. */
  name: string;
  /** Starts the error: "Reading TypeSpec". */
  neededFor: string;
  /** The input whose project is searched first. */
  file?: string;
}

/** Loads a package that the user has installed: beside the input, in the current folder, or beside the CLI. */
export async function importOptional<Exports>({ name, neededFor, file }: OptionalPackage): Promise<Exports> {
  const folders = [...(file ? [dirname(resolve(file))] : []), process.cwd(), launcher.folder];
  const entry = folders.map((folder) => entryFrom(folder, name)).find(Boolean);
  if (!entry) {
    const [scope, folder] = name.split("/");
    const fix = `Add ${scope}/${folder} to your project, from packages/${folder} of a built Toolweft checkout.`;
    throw new ToolweftError("missing-package", `${neededFor} needs ${name}, which is not installed.`, { file, fix });
  }
  try {
    return (await launcher.importUrl(pathToFileURL(entry).href)) as Exports;
  } catch (cause) {
    const message = `${name} is installed, but does not load: ${messageOf(cause)}.`;
    throw new ToolweftError("broken-package", message, { fix: "Install its peer dependencies too.", cause });
  }
}

function entryFrom(folder: string, name: string): string | undefined {
  try {
    return createRequire(join(folder, "index.js")).resolve(name);
  } catch {
    return undefined;
  }
}
