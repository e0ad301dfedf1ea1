import { type McpManifest, mapValues, type Operation, own } from "@toolweft/manifest";
import { type Environment, readVariable } from "../credentials/from-env.ts";
import type { Sources } from "../credentials/lookup.ts";
import { variableName } from "../credentials/variables.ts";
import { type BaseUrls, refuseSharedOverride, serverOverrides } from "./servers.ts";

export const SHARED_VARIABLE = "API_BASE_URL";

/** The variable that moves a source. A fetched description chooses none of its own. */
export function baseUrlVariable(sources: Sources, source: string): string {
  return own(sources, source)?.fetchedFrom ? SHARED_VARIABLE : `${variableName(source)}_BASE_URL`;
}

/** Reads `<SOURCE>_BASE_URL`, and `API_BASE_URL` for the other sources. What `given` holds comes before both. */
export function baseUrlsFromEnv(
  { sources }: { sources: Sources },
  env: Environment = globalThis.process?.env ?? {},
  given: { shared?: string; named?: Record<string, string> } = {},
): Record<string, string | undefined> {
  const variables = given.shared ? {} : env;
  const ownUrls = mapValues(sources, (_, name) => {
    const variable = baseUrlVariable(sources, name);
    return own(given.named, name) ?? (variable === SHARED_VARIABLE ? undefined : readVariable(variables, variable));
  });
  const shared = given.shared ?? readVariable(variables, SHARED_VARIABLE);
  if (shared) refuseSharedOverride(Object.fromEntries(Object.entries(sources).filter(([name]) => !ownUrls[name])));
  return { ...mapValues(ownUrls, (url) => url ?? shared), ...given.named };
}

/** A copy of a manifest that holds these base URLs in place of the descriptions' servers. */
export function withBaseUrls(manifest: McpManifest, baseUrls: BaseUrls): McpManifest {
  const overrides = serverOverrides(manifest.sources, baseUrls);
  const moved = (operation: Operation): Operation =>
    overrides.has(operation.source) ? { ...operation, baseUrl: undefined } : operation;
  return {
    ...manifest,
    // A query may hold a key, so it is not stored.
    sources: mapValues(manifest.sources, (source, name) => ({
      ...source,
      baseUrl: overrides.get(name)?.baseUrl ?? source.baseUrl,
    })),
    tools: manifest.tools.map((tool) => ({ ...tool, operation: moved(tool.operation) })),
    resources: manifest.resources.map((resource) => ({ ...resource, operation: moved(resource.operation) })),
    workflows: manifest.workflows.map((workflow) => ({
      ...workflow,
      operations: mapValues(workflow.operations, moved),
    })),
  };
}
