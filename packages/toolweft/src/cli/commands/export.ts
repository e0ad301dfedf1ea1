import { collect } from "@toolweft/server/command";
import type { Command } from "commander";
import type { CallFlags } from "../flags/call-flags.ts";
import { addInputFlags } from "../flags/input-flags.ts";

/** Most call flags can only come from a config file. */
export interface ExportFlags extends CallFlags {
  out?: string;
  force?: boolean;
}

export function addExport(program: Command): void {
  const command = program
    .command("export")
    .description("Write a server that runs without Toolweft")
    .argument("<file|url...>", "OpenAPI, Arazzo or manifest documents")
    .option("--out <path>", "a folder, a .zip, or a .mcpb that needs no installation (default: ./SERVER-mcp)")
    .option("--force", "replace files that were edited, or that toolweft did not write")
    .addHelpText("after", "\nExample:\n  toolweft export openapi.yaml --out billing-mcp")
    .action(async (locations: string[], flags: ExportFlags) =>
      (await import("../output/export-server.ts")).exportServer(locations, flags),
    );
  addInputFlags(command).option("--token-url <[scheme=]url>", "the OAuth token endpoint to store", collect);
}
