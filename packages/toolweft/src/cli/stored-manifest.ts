import { writeManifest } from "@toolweft/core";
import type { McpManifest } from "@toolweft/manifest";
import { withBaseUrls } from "@toolweft/runtime";
import { givenBaseUrls, type InputFlags } from "./flags/input-flags.ts";
import { openInputs } from "./inputs/open-inputs.ts";

/** The manifest that a command line stands for, once its problems are reported. */
export async function storedManifest(locations: string[], flags: InputFlags): Promise<McpManifest> {
  const { catalogue, problems } = await openInputs(locations, flags);
  const baseUrls = givenBaseUrls(catalogue, flags);
  const manifest = withBaseUrls(await problems.locating(() => writeManifest(catalogue)), baseUrls);
  await problems.report();
  return manifest;
}

export const contentsOf = ({ tools, workflows, resources }: McpManifest): string =>
  `Tools: ${tools.length}, workflows: ${workflows.length}, resources: ${resources.length}.`;
