import type { NetworkOptions } from "@toolweft/runtime/node";
import { readGivenFile } from "./files.ts";
import type { InputFlags } from "./flags/input-flags.ts";
import { UsageError } from "./usage-error.ts";

export function tlsOptions({ cert, key, ca }: InputFlags): NetworkOptions {
  if (key && !cert) throw new UsageError("--key needs --cert.");
  return {
    // One PEM file may hold both.
    ...(cert && {
      cert: readGivenFile(cert),
      key: readGivenFile(key ?? cert),
      passphrase: process.env.TOOLWEFT_KEY_PASSPHRASE,
    }),
    ...(ca && { ca: readGivenFile(ca) }),
  };
}
