import { resolve } from "node:path";
import { type Description, type DocumentKind, documentKind, openCatalogue, readApi } from "@toolweft/core";
import { loadDescription } from "@toolweft/core/node";
import { asCatalogue, type Catalogue, parseManifest } from "@toolweft/manifest";
import { nodeFetch } from "@toolweft/runtime/node";
import { tlsOptions } from "@toolweft/server/command";
import { BUILD_FLAGS, type InputFlags } from "../flags/input-flags.ts";
import { ProblemLog } from "../problem-log.ts";
import { UsageError } from "../usage-error.ts";
import { SourceTable } from "./source-table.ts";

export interface Inputs {
  catalogue: Catalogue;
  problems: ProblemLog;
}

/** Turns the documents that a command line names into one catalogue. */
export async function openInputs(locations: string[], flags: InputFlags): Promise<Inputs> {
  const problems = new ProblemLog();
  const load = loader(flags, problems);
  const given = [...new Set(await Promise.all([...locations, ...(flags.arazzo ?? [])].map(load)))];
  const ofKind = (kind: DocumentKind): Description[] => given.filter(({ document }) => documentKind(document) === kind);

  const [manifest] = ofKind("manifest");
  if (manifest) return { catalogue: openManifest(manifest, given, flags), problems };

  const [apis, documents] = [ofKind("openapi"), ofKind("arazzo")];
  if (documents.length === 0 && (flags.arazzo || flags.workflowsOnly)) {
    throw new UsageError(
      `${flags.arazzo ? "--arazzo" : "--workflows-only"} needs an Arazzo document, and none was given.`,
    );
  }
  const table = new SourceTable();
  const lone = apis.length === 1 ? apis[0] : undefined;
  const workflowInputs = { documents, lone, load };
  const arazzo =
    documents.length > 0
      ? await (await import("./workflow-documents.ts")).loadWorkflows(workflowInputs, table, flags)
      : undefined;
  for (const [name, location] of Object.entries(flags.source ?? {})) {
    const named = await load(location);
    if (documentKind(named.document) === "openapi") table.add(named, name);
  }
  for (const api of apis) table.add(api, api === lone && table.names.size === 0 ? "api" : undefined);

  const { serverName, serverVar: serverVariables, includeInternal, includeDeprecated, workflowsOnly } = flags;
  const sources = [...table.names].map(
    ([description, name]) => [name, readApi(description, { serverVariables })] as const,
  );
  const options = { serverName, includeInternal, includeDeprecated, workflowsOnly, arazzo, onProblem: problems.add };
  return { catalogue: openCatalogue(Object.fromEntries(sources), options), problems };
}

/** Reads each location once, so that a description named twice is one source. */
function loader(flags: InputFlags, problems: ProblemLog): (location: string) => Promise<Description> {
  const options = { fetch: nodeFetch(tlsOptions(flags)), allowRemote: flags.allowRemote };
  const loading = new Map<string, Promise<Description>>();
  const read = async (location: string): Promise<Description> => {
    const description = await loadDescription(location, options);
    problems.documents.push(description);
    return description;
  };
  return (location) => {
    const key = /^\w+:\/\//.test(location) ? location : resolve(location);
    const description = loading.get(key) ?? read(location);
    loading.set(key, description);
    return description;
  };
}

function openManifest(
  { document, location, fetchedFrom }: Description,
  given: Description[],
  flags: InputFlags,
): Catalogue {
  const flag = BUILD_FLAGS.find((name) => flags[name] !== undefined)?.replace(
    /[A-Z]/g,
    (letter) => `-${letter.toLowerCase()}`,
  );
  if (flag || given.length > 1) {
    throw new UsageError(
      `${location} is a manifest, which is complete. Give ${flag ? `--${flag}` : "the other documents"} to toolweft build instead.`,
    );
  }
  const manifest = parseManifest(document, { file: location });
  // A fetched manifest is trusted no more than a fetched description, whatever it says of its own origin.
  if (fetchedFrom) for (const source of Object.values(manifest.sources)) source.fetchedFrom = fetchedFrom;
  return asCatalogue(manifest);
}
