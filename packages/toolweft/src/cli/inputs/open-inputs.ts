import {
  type Description,
  type DocumentKind,
  documentKind,
  type LoadOptions,
  openCatalogue,
  SourceTable,
} from "@toolweft/core";
import { loadDescription } from "@toolweft/core/node";
import { asCatalogue, type Catalogue, own, parseManifest } from "@toolweft/manifest";
import { nodeFetch } from "@toolweft/runtime/node";
import { tlsOptions, UsageError } from "@toolweft/server/command";
import type { InputFlags } from "../flags/input-flags.ts";
import { absolute } from "../locations.ts";
import { ProblemLog } from "../problem-log.ts";
import type { Settings } from "./config/merge-settings.ts";
import { readSources, type SourceOverlay } from "./read-sources.ts";
import { isTypeSpec, readTypeSpec, typeSpecCuration } from "./typespec.ts";
import type { WorkflowInputs } from "./workflow-documents.ts";

export interface Inputs {
  catalogue: Catalogue;
  problems: ProblemLog;
  /** Every document that was asked for, by its URL or its absolute path. */
  loaded: Map<string, Promise<Description>>;
  /** What the catalogue was made of, unless it is a manifest's. */
  recipe?: {
    descriptions: Record<string, Description>;
    workflowInputs: WorkflowInputs;
    overlays: SourceOverlay[];
    curation: Settings;
  };
}

/** Turns the documents that a command line names into one catalogue. */
export async function openInputs(locations: string[], flags: InputFlags): Promise<Inputs> {
  const problems = new ProblemLog();
  const { inputs = locations, settings = {} } = flags.plan ?? {};
  const network = { fetch: nodeFetch(tlsOptions(flags)), allowRemote: flags.allowRemote };
  const loaded: Inputs["loaded"] = new Map();
  const load = loader(network, problems, loaded);
  const named = Object.entries(settings.apis ?? {}).flatMap(([name, { input }]) =>
    input ? [[name, own(flags.source, name) ?? input] as const] : [],
  );
  const all = [...named.map(([, location]) => location), ...inputs, ...(flags.arazzo ?? [])];
  const given = [...new Set(await Promise.all(all.map(load)))];
  const ofKind = (kind: DocumentKind): Description[] => given.filter(({ document }) => documentKind(document) === kind);

  const [manifest] = ofKind("manifest");
  if (manifest) return { catalogue: openManifest(manifest, given, flags), problems, loaded };

  const [apis, documents] = [ofKind("openapi"), ofKind("arazzo")];
  if (documents.length === 0 && (flags.arazzo || settings.workflowsOnly)) {
    throw new UsageError(
      `${flags.arazzo ? "--arazzo" : "--workflows-only"} needs an Arazzo document, and none was given.`,
    );
  }
  const table = new SourceTable();
  // One description may be several APIs, such as two accounts with different fixed arguments.
  const apart = (description: Description): Description =>
    table.names.has(description) ? { ...description } : description;
  for (const [name, location] of named) table.add(apart(await load(location)), name);
  const lone = apis.length === 1 ? apis[0] : undefined;
  const workflowInputs = { documents, lone, load, named };
  const arazzo =
    documents.length > 0
      ? await (await import("./workflow-documents.ts")).loadWorkflows(workflowInputs, table, flags)
      : undefined;
  for (const [name, location] of Object.entries(flags.source ?? {})) {
    const description = await load(location);
    const isPlaced = documents.length > 0 || named.some(([known]) => known === name);
    if (documentKind(description.document) === "openapi") table.add(isPlaced ? description : apart(description), name);
  }
  for (const api of apis) table.add(api, api === lone && table.names.size === 0 ? "api" : undefined);

  const descriptions = Object.fromEntries([...table.names].map(([description, name]) => [name, description]));
  const { sources, overlays } = await readSources(descriptions, settings, { ...network, onProblem: problems.add });
  const curation = { ...typeSpecCuration(Object.values(descriptions)), ...settings };
  const options = { ...curation, arazzo, forHandlers: flags.forHandlers, onProblem: problems.add };
  const recipe = { descriptions, workflowInputs, overlays, curation };
  return { catalogue: openCatalogue(sources, options), problems, loaded, recipe };
}

/** Reads each location once, so that a description named twice is one source. */
function loader(
  options: LoadOptions,
  problems: ProblemLog,
  loading: Inputs["loaded"],
): (location: string) => Promise<Description> {
  const read = async (location: string): Promise<Description> => {
    const description = await (isTypeSpec(location) ? readTypeSpec(location) : loadDescription(location, options));
    problems.documents.push(description);
    return description;
  };
  return (location) => loading.getOrInsertComputed(absolute(location), () => read(location));
}

function openManifest(
  { document, location, fetchedFrom }: Description,
  given: Description[],
  flags: InputFlags,
): Catalogue {
  const [setting] = [
    flags.arazzo && "arazzo",
    flags.source && "source",
    flags.serverVar && "serverVar",
    ...Object.keys(flags.plan?.settings ?? {}),
  ].filter(Boolean);
  const flag = setting?.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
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
