import type { Catalogue } from "@toolweft/manifest";
import { baseUrlsFromEnv } from "@toolweft/runtime";
import { addNetworkFlags, collect, collectPairs, type NetworkFlags, splitNamedUrls } from "@toolweft/server/command";
import type { Command } from "commander";
import { type Plan, settleFlags } from "../inputs/config/settle-flags.ts";
import { addCurationFlags } from "./curation-flags.ts";

export interface InputFlags extends NetworkFlags {
  config?: string;
  arazzo?: string[];
  source?: Record<string, string>;
  overlay?: string[];
  serverVar?: Record<string, string>;
  allowRemote?: boolean;
  /** What the arguments, the flags and the config file ask for together. */
  plan?: Plan;
  /** Set by the command that writes types. */
  forHandlers?: boolean;
}

/** What every command takes in order to read its inputs. Its action sees the config file's settings as flags. */
export function addInputFlags(command: Command): Command {
  // A config file may name the inputs.
  command.registeredArguments.find(({ variadic }) => variadic)?.argOptional();
  command
    .optionsGroup("Inputs:")
    .option("--config <file>", "read settings from this file (default, with no input: toolweft.yaml)")
    .option("--arazzo <file|url>", "add the workflows of an Arazzo document (repeatable)", collect)
    .option("--source <name=file>", "name a description, or replace a source of an Arazzo document", collectPairs)
    .option("--overlay <[source=]file|url>", "apply an OpenAPI Overlay to a description (repeatable)", collect)
    .option("--server-var <name=value>", "fill in a variable of the description's server URL", collectPairs)
    .option("--allow-remote", "let a fetched document refer to other origins");
  const curation = addCurationFlags(command);
  return addNetworkFlags(command).hook("preAction", () => settleFlags(command, curation()));
}

/** By source. The environment is left out, so that the same command gives the same bytes. */
export const givenBaseUrls = (catalogue: Catalogue, { baseUrl }: InputFlags): Record<string, string | undefined> =>
  baseUrlsFromEnv(catalogue, {}, splitNamedUrls(baseUrl));
