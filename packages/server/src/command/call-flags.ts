import { DEFAULT_LIMITS } from "@toolweft/runtime";
import type { Command } from "commander";
import type { NetworkFlags } from "./network-flags.ts";
import { collect, collectPairs, positiveNumber } from "./parsers.ts";

export interface CallFlags extends NetworkFlags {
  socket?: string;
  timeout?: number;
  credential?: Record<string, string>;
  credentialCommand?: string[];
  tokenUrl?: string[];
  header?: string[];
  allowVariable?: string[];
  pretty?: boolean;
  files?: string;
}

/** What the commands that reach the API take, besides the network flags. */
export function addCallFlags(command: Command): Command {
  return command
    .optionsGroup("Network:")
    .option("--socket <path>", "reach the API through a Unix socket, such as Docker's")
    .option(
      "--timeout <seconds>",
      `the time for one call (default: ${DEFAULT_LIMITS.timeoutMs / 1000})`,
      positiveNumber,
    )
    .optionsGroup("Credentials:")
    .option("--credential <scheme=VARIABLE>", "read a security scheme's credential from this variable", collectPairs)
    .option("--credential-command <[scheme=]command>", "run a command that prints a token", collect)
    .option("--token-url <[scheme=]url>", "the OAuth token endpoint, in place of the description's", collect)
    .option("--header <'Name: value'>", "send a header with every request; $NAME alone reads a variable", collect)
    .option("--allow-variable <NAME>", "let a manifest of a fetched description read this variable", collect)
    .optionsGroup("Results:")
    .option("--files <folder>", "let uploads name a file in this folder, and save downloads there")
    .option("--pretty", "indent JSON results");
}
