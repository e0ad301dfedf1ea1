import type { BuildOptions } from "@toolweft/core";
import { parseOverlay } from "@toolweft/core/overlay";
import { own, type PageSetup } from "@toolweft/manifest";

export function optionsWithOverlays({ options = {}, overlays = [] }: PageSetup): BuildOptions {
  const { apis } = options as BuildOptions;
  const overlaid = overlays.map(({ source }) => {
    const given = overlays.filter((overlay) => overlay.source === source);
    return [source, { ...own(apis, source), overlay: given.map((one) => parseOverlay(one.document, one)) }];
  });
  return { ...options, apis: { ...apis, ...Object.fromEntries(overlaid) } };
}
