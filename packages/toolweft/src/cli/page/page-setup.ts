import type { Description } from "@toolweft/core";
import { type DocumentRole, mapValues, type PageDocument, type PageSetup } from "@toolweft/manifest";
import { givenBaseUrls, type InputFlags } from "../flags/input-flags.ts";
import { openInputs } from "../inputs/open-inputs.ts";
import { overridesFor } from "../inputs/workflow-documents.ts";
import { filesOf } from "./page-files.ts";

/** What the page needs to make the same catalogue: the files that were read for it, and nothing of the environment. */
export async function pageSetup(locations: string[], flags: InputFlags): Promise<PageSetup> {
  const { catalogue, loaded, recipe } = await openInputs(locations, flags);
  const baseUrls = givenBaseUrls(catalogue, flags);
  const files = await filesOf(loaded);
  const withRole = (description: Description, role: DocumentRole): PageDocument => {
    // One description may be several APIs, each a copy of it.
    const [{ path, content }] = files.get(description.document) as [PageDocument];
    return { path, content, role };
  };
  if (!recipe)
    return { documents: [...files.values()].flat().map((file) => ({ ...file, role: { kind: "manifest" } })), baseUrls };

  const { descriptions, workflowInputs, overlays, curation } = recipe;
  const roots = Object.entries(descriptions).map(([source, api]) => withRole(api, { kind: "description", source }));
  for (const document of workflowInputs.documents) {
    const overrides: Record<string, string> = {};
    for (const [name, location] of Object.entries(overridesFor(document, workflowInputs, flags))) {
      overrides[name] = withRole(await workflowInputs.load(location), { kind: "part" }).path;
    }
    roots.push(withRole(document, { kind: "arazzo", overrides }));
  }
  const parts = new Map([...files.values()].flat().map((file) => [file.path, file]));
  for (const { path } of roots) parts.delete(path);

  // An overlay's location means nothing to the page, and the URL of any input may hold a secret.
  const withoutLocations = <Scope>(scope: Scope): Scope => ({ ...scope, input: undefined, overlay: undefined });
  return {
    documents: [...roots, ...parts.values()],
    options: { ...withoutLocations(curation), apis: curation.apis && mapValues(curation.apis, withoutLocations) },
    overlays: overlays.flatMap(({ source, overlay: { given } }) => (given ? { source, ...given } : [])),
    baseUrls,
  };
}
