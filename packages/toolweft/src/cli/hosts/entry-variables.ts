import type { Catalogue } from "@toolweft/manifest";
import { serverVariables } from "@toolweft/project";
import type { Variable } from "@toolweft/runtime";
import { HEADER_VARIABLE, PASSPHRASE_VARIABLE, splitHeader } from "@toolweft/server/command";
import type { CallFlags } from "../flags/call-flags.ts";

/** The variables that `serve` reads with these flags. */
export function entryVariables(catalogue: Catalogue, flags: CallFlags): Variable[] {
  const ofHeaders = (flags.header ?? [])
    .map(splitHeader)
    .flatMap(([header, value]) =>
      [...value.matchAll(HEADER_VARIABLE)].map(
        ([, name = ""]): Variable => ({ name, purpose: `The header ${header}`, secret: true, need: "required" }),
      ),
    );
  const ofCommands = (flags.credentialCommand ?? []).flatMap((command) =>
    [...command.matchAll(/\$\{?([A-Z_][A-Z\d_]*)/g)].map(
      ([, name = ""]): Variable => ({ name, purpose: "For --credential-command", secret: true, need: "optional" }),
    ),
  );
  const ofServer = serverVariables(catalogue, flags.credential).map((variable) => ({
    ...variable,
    need: needOf(variable, flags),
  }));
  const all = [...ofHeaders, ...ofServer, ...ofCommands];
  return all.filter(({ name }, index) => all.findIndex((first) => first.name === name) === index);
}

function needOf({ name, need }: Variable, { baseUrl, cert }: CallFlags): Variable["need"] {
  if (cert && name === PASSPHRASE_VARIABLE) return "usual";
  return baseUrl && need === "usual" && name.endsWith("_BASE_URL") ? "optional" : need;
}
