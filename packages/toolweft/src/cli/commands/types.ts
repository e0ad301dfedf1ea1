import type { TypeFileOptions } from "@toolweft/project/types";
import { type Command, Option } from "commander";
import { addInputFlags, type InputFlags } from "../flags/input-flags.ts";
import { writeFolder } from "../output/write-folder.ts";
import { contentsOf, storedManifest } from "../stored-manifest.ts";

interface Flags extends InputFlags, TypeFileOptions {
  out: string;
  force?: boolean;
  check?: boolean;
}

export function addTypes(program: Command): void {
  const command = program
    .command("types")
    .description("Write TypeScript for typed handlers and typed calls, with Zod validators")
    .argument("<file|url...>", "OpenAPI, TypeSpec or Arazzo documents")
    .requiredOption("--out <folder>", "where to write it")
    .addOption(
      new Option("--import-extension <extension>", "how the files name each other")
        .choices(["js", "ts", "none"])
        .default("js"),
    )
    .option("--check", "write nothing, and exit with 1 if the folder is out of date")
    .option("--force", "replace files that were edited, or that toolweft did not write")
    .addHelpText("after", "\nExample:\n  toolweft types openapi.yaml --out src/generated")
    .action(writeTypes);
  addInputFlags(command);
}

async function writeTypes(locations: string[], flags: Flags): Promise<void> {
  const { out, force, check, importExtension } = flags;
  const { typeFiles } = await import("@toolweft/project/types");
  const manifest = await storedManifest(locations, { ...flags, forHandlers: true });
  writeFolder(out, typeFiles(manifest, { importExtension }), { kind: "types", force, check });
  console.error(check ? `${out} is up to date.` : `Wrote ${out}. ${contentsOf(manifest)}`);
}
