import type { NetworkOptions } from "@toolweft/runtime/node";
import type { Command } from "commander";
import { readGivenFile } from "./given-file.ts";
import { collect } from "./parsers.ts";
import { UsageError } from "./usage-error.ts";

export interface NetworkFlags {
  baseUrl?: string[];
  cert?: string;
  key?: string;
  ca?: string;
}

export const PASSPHRASE_VARIABLE = "TOOLWEFT_KEY_PASSPHRASE";

export function addNetworkFlags(command: Command): Command {
  return command
    .optionsGroup("Network:")
    .option("--base-url <[source=]url>", "where the API is, in place of the description's server", collect)
    .option("--cert <file>", "a client certificate, in PEM")
    .option("--key <file>", `its key, in PEM; ${PASSPHRASE_VARIABLE} unlocks it`)
    .option("--ca <file>", "the certificate authority to trust for the API, in PEM");
}

export function tlsOptions({ cert, key, ca }: NetworkFlags): NetworkOptions {
  if (key && !cert) throw new UsageError("--key needs --cert.");
  return {
    // One PEM file may hold both.
    ...(cert && {
      cert: readGivenFile(cert),
      key: readGivenFile(key ?? cert),
      passphrase: process.env[PASSPHRASE_VARIABLE],
    }),
    ...(ca && { ca: readGivenFile(ca) }),
  };
}
