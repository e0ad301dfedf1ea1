import { type McpManifest, mapValues, own } from "@toolweft/manifest";
import { givenUrl } from "../request/servers.ts";
import { type Sources, settingFor } from "./lookup.ts";
import { isOAuth } from "./variables.ts";

/** One URL for every OAuth scheme, or URLs by scheme, source or `source.scheme`. */
export type TokenUrls = string | Record<string, string | undefined>;

export function tokenUrlFor(
  given: TokenUrls | undefined,
  sources: Sources,
  source: string,
  scheme: string,
): string | undefined {
  return typeof given === "object" ? (settingFor(given, sources, source, scheme) ?? own(given, source)) : given;
}

/** A copy of a manifest that holds these token endpoints in place of the descriptions'. */
export function withTokenUrls(manifest: McpManifest, given: TokenUrls): McpManifest {
  const sources = mapValues(manifest.sources, (source, sourceName) => ({
    ...source,
    securitySchemes: mapValues(source.securitySchemes, (scheme, name) => {
      const url = isOAuth(scheme) && tokenUrlFor(given, manifest.sources, sourceName, name);
      return url ? { type: "oauth2" as const, tokenUrl: givenUrl(url, "The token URL").href } : scheme;
    }),
  }));
  return { ...manifest, sources };
}
