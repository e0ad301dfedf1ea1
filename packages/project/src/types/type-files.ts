import { type McpManifest, manifestText, ToolweftError } from "@toolweft/manifest";
import { entryFiles } from "./entry-files.ts";
import { planFor } from "./plan.ts";
import { schemasFile, typesFile } from "./types-file.ts";
import { validatorsFile } from "./validators-file.ts";

/** The first line of each TypeScript file. */
export const GENERATED_HEADER =
  "// Written by Toolweft from an API description. Change the description, not this file.";
const EXTENSIONS = { js: ".js", ts: ".ts", none: "" };

export interface TypeFileOptions {
  /** How the files name each other. Default: `js`, which every module setting takes. */
  importExtension?: keyof typeof EXTENSIONS;
}

/** Types, validators and typed entry points, as texts by path, for a manifest that was built with `forHandlers`. */
export function typeFiles(
  manifest: McpManifest,
  { importExtension = "js" }: TypeFileOptions = {},
): Map<string, string> {
  if (!Object.hasOwn(EXTENSIONS, importExtension)) {
    throw new ToolweftError("invalid-option", `importExtension must be one of ${Object.keys(EXTENSIONS).join(", ")}.`);
  }
  const local = (file: string): string => `"./${file}${EXTENSIONS[importExtension]}"`;
  const plan = planFor(manifest);
  const sources = {
    ...entryFiles(manifest, local),
    schemas: schemasFile(plan.shared),
    types: typesFile(plan, local),
    validators: validatorsFile(plan, local),
  };
  return new Map([
    ...Object.entries(sources).map(([name, source]): [string, string] => [
      `${name}.ts`,
      `${GENERATED_HEADER}\n${source}\n`,
    ]),
    ["manifest.json", manifestText(manifest)],
  ]);
}
