import { type McpManifest, mapValues, own } from "@toolweft/manifest";
import { readApi } from "../api/read-api.ts";
import { withOverlays } from "../overlay/with-overlays.ts";
import { Names } from "../text/names.ts";
import type { ApiCatalogue } from "./listed.ts";
import { LONE_SOURCE, openCatalogue } from "./open-catalogue.ts";
import type { BuildOptions } from "./options.ts";
import { writeManifest } from "./write-manifest.ts";

/** The manifest of a parsed document or a `Description`. The same input gives the same bytes. */
export function buildMcpManifest(description: unknown, options: BuildOptions = {}): McpManifest {
  return writeManifest(openDescriptions(description, options));
}

/** The catalogue of a parsed document or a `Description`, with the further ones in `sources`. */
export function openDescriptions(description: unknown, options: BuildOptions = {}): ApiCatalogue {
  const { sources = {} } = options;
  const isNamed = Object.values(sources).includes(description);
  const all = isNamed ? sources : { [new Names(Object.keys(sources)).take(LONE_SOURCE)]: description, ...sources };
  const apis = mapValues(all, (source, name) => {
    const { overlay = [], serverVariables = options.serverVariables } = own(options.apis, name) ?? {};
    const overlays = [source === description ? (options.overlay ?? []) : [], overlay].flat();
    return readApi(withOverlays(source, overlays, options.onProblem), { serverVariables });
  });
  return openCatalogue(apis, options);
}
