import { allOperations, type Catalogue, ToolweftError } from "@toolweft/manifest";
import { memoize } from "../memoize.ts";
import { isSensitiveName } from "./configured-headers.ts";

const presetSecretIn = memoize((catalogue: Catalogue): string | undefined => {
  // A secret is never stored, so it could only come from a variable.
  if (Object.values(catalogue.sources).every(({ variables }) => !variables?.length)) return undefined;
  const operations = allOperations(catalogue);
  return operations
    .flatMap(({ presets = [] }) => presets)
    .find(({ name, variable }) => variable && isSensitiveName(name))?.name;
});

/** A secret that goes with every request would let each caller act as the server. */
export function refuseSharedSecrets(catalogue: Catalogue, headers: Record<string, string> = {}): void {
  const name = Object.keys(headers).find(isSensitiveName) ?? presetSecretIn(catalogue);
  if (name === undefined) return;
  throw new ToolweftError(
    "shared-secret",
    `Each caller brings their own credential, but the server's ${name} would go with every request.`,
    {
      fix: "Leave it out, or give it with each caller's credentials.",
    },
  );
}
