import { basename } from "node:path";
import {
  type Api,
  asJsonPath,
  type Config,
  type Description,
  type LoadOptions,
  type Overlay,
  readApi,
  withOverlays,
} from "@toolweft/core";
import { mapValues, type OnProblem, own } from "@toolweft/manifest";
import { readGivenFile, UsageError } from "@toolweft/server/command";

export interface SourceOverlay {
  source: string;
  overlay: Overlay;
}

/** Reads each description, by the name of its source, with its overlays and server variables. */
export async function readSources(
  descriptions: Record<string, Description>,
  settings: Config,
  { fetch, onProblem }: Pick<LoadOptions, "fetch"> & { onProblem: OnProblem },
): Promise<{ sources: Record<string, Api>; overlays: SourceOverlay[] }> {
  await checkQueries(settings);
  const overlays = await loadOverlays(descriptions, settings, { fetch, readFile: async (file) => readGivenFile(file) });
  const sources = mapValues(descriptions, (description, name) => {
    const ownOverlays = overlays.filter(({ source }) => source === name).map(({ overlay }) => overlay);
    const variables = { ...settings.serverVariables, ...own(settings.apis, name)?.serverVariables };
    return readApi(withOverlays(description, ownOverlays, onProblem), {
      serverVariables: mapValues(variables, String),
    });
  });
  return { sources, overlays };
}

async function loadOverlays(
  descriptions: Record<string, Description>,
  { overlay = [], apis = {} }: Config,
  options: LoadOptions,
): Promise<SourceOverlay[]> {
  const names = Object.keys(descriptions);
  const ofApis = Object.entries(apis).flatMap(([source, api]) =>
    [api.overlay ?? []].flat().map((location) => ({ source, location })),
  );
  const shared = [overlay].flat().map((text) => {
    const source = names.find((name) => text.startsWith(`${name}=`));
    return { source, location: source ? text.slice(source.length + 1) : text };
  });
  return Promise.all(
    [...ofApis, ...shared].map(async ({ source, location }) => {
      const overlay = await (await import("@toolweft/core/overlay")).loadOverlay(location, options);
      const isExtended = (name: string): boolean =>
        basename(descriptions[name]?.location ?? "") === basename(overlay.extends ?? "");
      const [target, ...rivals] = source ? [source] : names.length > 1 ? names.filter(isExtended) : names;
      if (target && rivals.length === 0) return { source: target, overlay };
      throw new UsageError(`Say which description ${location} is for, as in --overlay ${names[0]}=${location}.`);
    }),
  );
}

/** A broken query is an error now, and not at the first call. */
async function checkQueries(settings: Config): Promise<void> {
  const layers = [settings, ...Object.values(settings.apis ?? {})].flatMap((scope) => [
    scope,
    ...(scope.operations ?? []),
  ]);
  const queries = layers.flatMap((layer) => [
    ...[layer?.redact ?? []].flat().map((path) => asJsonPath(String(path), "$..")),
    ...[layer?.errorWhen ?? []]
      .flat()
      .map((when) => asJsonPath(String(typeof when === "string" ? when : when?.path), "$")),
  ]);
  for (const query of queries) (await import("@toolweft/core/overlay")).checkJsonPath(query);
}
