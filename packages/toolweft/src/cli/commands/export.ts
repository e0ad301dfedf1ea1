import type { Command } from "commander";
import { addInputFlags, type InputFlags } from "../flags/input-flags.ts";

export interface ExportFlags extends InputFlags {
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
  addInputFlags(command);
}
