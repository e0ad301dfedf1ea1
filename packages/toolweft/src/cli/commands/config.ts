import type { HostApp } from "@toolweft/project";
import { type Command, Option } from "commander";
import type { CallFlags } from "../flags/call-flags.ts";
import { recordFlags } from "../hosts/given-flags.ts";
import { addStdioFlags } from "./serve.ts";

export interface ConfigFlags extends CallFlags {
  host: HostApp;
  name?: string;
  write?: boolean;
  out?: string;
  force?: boolean;
}

const HOSTS: HostApp[] = ["claude-desktop", "claude-code", "cursor", "vscode", "codex"];

export function addConfig(program: Command): void {
  const command = program
    .command("config")
    .description("Print or write the entry with which a host starts toolweft serve")
    .argument("<file|url...>", "OpenAPI, Arazzo or manifest documents")
    .addOption(new Option("--host <host>", "the host to connect").choices(HOSTS).makeOptionMandatory())
    .option("--name <name>", "the entry's name (default: the server's)")
    .option("--write", "merge the entry into the host's file")
    .option("--out <file>", "merge it into this file instead")
    .option("--force", "replace another server's entry of the same name")
    .addHelpText("after", "\nExample:\n  toolweft config openapi.yaml --host claude-code --write");

  const given = recordFlags(command, addStdioFlags);
  command.action(async (locations: string[], flags: ConfigFlags) =>
    (await import("../hosts/connect-host.ts")).connectHost(locations, flags, given),
  );
}
