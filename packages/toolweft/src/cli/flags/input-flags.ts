import { addNetworkFlags, collect, collectPairs, type NetworkFlags } from "@toolweft/server/command";
import type { Command } from "commander";

export interface InputFlags extends NetworkFlags {
  arazzo?: string[];
  source?: Record<string, string>;
  serverName?: string;
  serverVar?: Record<string, string>;
  includeInternal?: boolean;
  includeDeprecated?: boolean;
  workflowsOnly?: boolean;
  allowRemote?: boolean;
}

/** The flags whose effect a manifest already holds. */
export const BUILD_FLAGS = [
  "arazzo",
  "source",
  "serverName",
  "serverVar",
  "includeInternal",
  "includeDeprecated",
  "workflowsOnly",
] as const;

/** What every command takes in order to read its inputs. */
export function addInputFlags(command: Command): Command {
  command
    .optionsGroup("Inputs:")
    .option("--arazzo <file|url>", "add the workflows of an Arazzo document (repeatable)", collect)
    .option("--source <name=file>", "name a description, or replace a source of an Arazzo document", collectPairs)
    .option("--server-name <name>", "the MCP server's name (default: the description's title)")
    .option("--server-var <name=value>", "fill in a variable of the description's server URL", collectPairs)
    .option("--include-internal", "keep operations marked x-internal or x-hidden")
    .option("--include-deprecated", "keep deprecated operations")
    .option("--workflows-only", "offer workflows and nothing else")
    .option("--allow-remote", "let a fetched document refer to other origins");
  return addNetworkFlags(command);
}
