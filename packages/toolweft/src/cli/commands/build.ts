import { existsSync, statSync } from "node:fs";
import { manifestText, ToolweftError } from "@toolweft/manifest";
import { readGivenFile } from "@toolweft/server/command";
import type { Command } from "commander";
import { linkTarget, writeWhole } from "../files.ts";
import { addInputFlags, type InputFlags } from "../flags/input-flags.ts";
import { print } from "../standard-output.ts";
import { contentsOf, storedManifest } from "../stored-manifest.ts";

interface Flags extends InputFlags {
  out?: string;
}

export function addBuild(program: Command): void {
  const command = program
    .command("build")
    .description("Write the manifest, which serve, call, inspect, export and config take as input")
    .argument("<file|url...>", "OpenAPI or Arazzo documents")
    .option("--out <file>", "where to write it (default: standard output)")
    .addHelpText("after", "\nExample:\n  toolweft build openapi.yaml --out manifest.json")
    .action(build);
  addInputFlags(command);
}

async function build(locations: string[], { out, ...flags }: Flags): Promise<void> {
  if (out) refuseOthersFile(out);
  const manifest = await storedManifest(locations, flags);
  const text = manifestText(manifest);
  if (!out) return print(text);
  writeWhole(linkTarget(out), text, statSync(out, { throwIfNoEntry: false }));
  console.error(`Wrote ${out}. ${contentsOf(manifest)}`);
}

function refuseOthersFile(file: string): void {
  if (!existsSync(file)) return;
  const start = statSync(file).isFile() && readGivenFile(file).toString("utf8", 0, 100);
  // A description may hold the same key further in.
  if (start !== false && /^$|^\s*\{\s*"manifestVersion"/.test(start)) return;
  throw new ToolweftError("file-exists", "It exists and is no manifest, so it is left alone.", {
    file,
    fix: "Give another --out.",
  });
}
