import { type BuildOptions, type Description, openDescriptions, SourceTable } from "@toolweft/core";
import {
  asCatalogue,
  type Catalogue,
  parseManifest,
  snakeCase,
  ToolweftError,
  type Workflow,
  type WorkflowSource,
} from "@toolweft/manifest";
import { roleOf } from "./shelf.ts";
import { type Outcome, problemOf } from "./sort-documents.ts";

interface Context {
  load(location: string): Promise<Description>;
  allowRemote: boolean;
  /** Takes each Arazzo document's workflows. */
  compiled: Map<Description, Workflow[]>;
}

/** An Arazzo document that is broken costs only its own workflows. */
export async function catalogueOf(
  outcomes: Outcome[],
  context: Context,
  options: BuildOptions,
): Promise<Catalogue | undefined> {
  const ofKind = (kind: string): Description[] => [
    ...new Set(outcomes.flatMap((outcome) => (outcome.kind && outcome.kind === kind ? outcome.description : []))),
  ];
  const [apis, documents, [manifest, ...manifests]] = [ofKind("openapi"), ofKind("arazzo"), ofKind("manifest")];
  if (manifest) return openManifest(manifest, [...apis, ...documents, ...manifests], options);

  const table = new SourceTable();
  const roles = new Map(outcomes.flatMap((one) => (one.kind ? [[one.description, roleOf(one.input)]] : [])));
  for (const [api, role] of roles) if (role?.kind === "description") table.add(api, role.source);
  const lone = apis.length === 1 ? apis[0] : apis.find((api) => table.names.get(api) === "api");
  const arazzo: WorkflowSource[] = [options.arazzo ?? []].flat();
  for (const document of documents) {
    try {
      const { joinArazzo } = await import("./arazzo.ts");
      const role = roles.get(document);
      const overrides = role?.kind === "arazzo" ? role.overrides : undefined;
      const source = await joinArazzo(document, table, { ...context, overrides, description: lone });
      arazzo.push({
        compile(lent) {
          const workflows = source.compile(lent);
          context.compiled.set(document, workflows);
          return workflows;
        },
      });
    } catch (error) {
      options.onProblem?.(problemOf(error, document.location));
    }
  }
  for (const api of apis) table.add(api, api === lone && table.names.size === 0 ? "api" : undefined);

  const sources = { ...Object.fromEntries([...table.names].map(([api, name]) => [name, api])), ...options.sources };
  const first = lone ?? Object.values(sources)[0];
  if (first) return openDescriptions(first, { ...options, sources, arazzo: arazzo.length > 0 ? arazzo : undefined });
  // Compiled against nothing, each workflow says which source it lacks.
  if (arazzo.length > 0) openDescriptions({ openapi: "3.1.0" }, { arazzo, onProblem: options.onProblem });
  return undefined;
}

function openManifest(
  { document, location, fetchedFrom }: Description,
  others: Description[],
  options: BuildOptions,
): Catalogue {
  const { serverName, onProblem, ...rest } = options;
  const fix = "Open the description that it was built from.";
  const [option] = Object.entries(rest).find(([, value]) => value !== undefined) ?? [];
  if (option)
    throw new ToolweftError("invalid-option", `A manifest is complete, so ${option} cannot apply.`, {
      file: location,
      fix,
    });
  for (const { location: file } of others) {
    onProblem?.({
      code: "unused-file",
      severity: "error",
      message: `This cannot join ${location}, a manifest, which is complete.`,
      file,
      fix,
    });
  }
  const manifest = parseManifest(document, { file: location });
  // A fetched manifest is trusted no more than a fetched description.
  if (fetchedFrom) for (const source of Object.values(manifest.sources)) source.fetchedFrom = fetchedFrom;
  const name = snakeCase(serverName ?? "") || manifest.server.name;
  return asCatalogue({ ...manifest, server: { ...manifest.server, name } });
}
