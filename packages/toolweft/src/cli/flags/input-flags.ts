import type { Command } from "commander";
import { collect, collectPairs } from "./parsers.ts";

export interface InputFlags {
  arazzo?: string[];
  source?: Record<string, string>;
  serverName?: string;
  serverVar?: Record<string, string>;
  includeInternal?: boolean;
  includeDeprecated?: boolean;
  workflowsOnly?: boolean;
  allowRemote?: boolean;
  baseUrl?: string[];
  cert?: string;
  key?: string;
  ca?: string;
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
  return command
    .optionsGroup("Inputs:")
    .option("--arazzo <file|url>", "add the workflows of an Arazzo document (repeatable)", collect)
    .option("--source <name=file>", "name a description, or replace a source of an Arazzo document", collectPairs)
    .option("--server-name <name>", "the MCP server's name (default: the description's title)")
    .option("--server-var <name=value>", "fill in a variable of the description's server URL", collectPairs)
    .option("--include-internal", "keep operations marked x-internal or x-hidden")
    .option("--include-deprecated", "keep deprecated operations")
    .option("--workflows-only", "offer workflows and nothing else")
    .option("--allow-remote", "let a fetched document refer to other origins")
    .optionsGroup("Network:")
    .option("--base-url <[source=]url>", "where the API is, in place of the description's server", collect)
    .option("--cert <file>", "a client certificate, in PEM")
    .option("--key <file>", "its key, in PEM; TOOLWEFT_KEY_PASSPHRASE unlocks it")
    .option("--ca <file>", "the certificate authority to trust for the API, in PEM");
}
