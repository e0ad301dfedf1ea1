import {
  buildMcpManifest as buildWithParsedOverlays,
  type BuildOptions as CoreOptions,
  type Overlay,
} from "@toolweft/core";
import { parseOverlay } from "@toolweft/core/overlay";
import { type McpManifest, mapValues } from "@toolweft/manifest";

type WithDocuments<Options> = Omit<Options, "overlay" | "apis"> & { overlay?: object | readonly object[] };

/** An overlay may be a parsed document too. */
export type BuildOptions = WithDocuments<CoreOptions> & {
  apis?: Readonly<Record<string, WithDocuments<NonNullable<CoreOptions["apis"]>[string]>>>;
};

export function buildMcpManifest(description: unknown, { apis, ...options }: BuildOptions = {}): McpManifest {
  return buildWithParsedOverlays(description, { ...checked(options), apis: apis && mapValues(apis, checked) });
}

function checked<Options extends { overlay?: unknown }>(
  options: Options,
): Omit<Options, "overlay"> & { overlay: Overlay[] } {
  const isChecked = (overlay: unknown): overlay is Overlay =>
    typeof (overlay as Overlay | undefined)?.apply === "function";
  return {
    ...options,
    overlay: [options.overlay ?? []].flat().map((overlay) => (isChecked(overlay) ? overlay : parseOverlay(overlay))),
  };
}
