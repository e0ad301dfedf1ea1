import { type Description, documentKind, openCatalogue, readApi } from "@toolweft/core";
import { loadDescription } from "@toolweft/core/node";
import { asCatalogue, type Catalogue, parseManifest } from "@toolweft/manifest";
import { nodeFetch } from "@toolweft/runtime/node";
import type { InputFlags } from "./flags/input-flags.ts";
import { tlsOptions } from "./network.ts";
import { ProblemLog } from "./problem-log.ts";

export async function openInputs(
  locations: string[],
  flags: InputFlags,
): Promise<{ catalogue: Catalogue; problems: ProblemLog }> {
  const problems = new ProblemLog();
  const options = { fetch: nodeFetch(tlsOptions(flags)), allowRemote: flags.allowRemote };
  const inputs = await Promise.all(locations.map((location) => loadDescription(location, options)));
  problems.documents.push(...inputs);
  const [first] = inputs as [Description];
  if (documentKind(first.document) === "manifest")
    return { catalogue: asCatalogue(parseManifest(first.document)), problems };
  const settings = { ...flags, arazzo: undefined, serverVariables: flags.serverVar, onProblem: problems.add };
  return { catalogue: openCatalogue(readApi(first, settings), settings), problems };
}
