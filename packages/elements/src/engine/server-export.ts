import { getMcpBudget, type McpBudget, writeManifest } from "@toolweft/core";
import type { Catalogue, McpManifest, Problem } from "@toolweft/manifest";
import { type Files, type HostConfig, hostConfig, projectName, writeMcpProject, zipFiles } from "@toolweft/project";
import { type BaseUrls, withBaseUrls } from "@toolweft/runtime";
import { download } from "../download.ts";

export interface GeneratedServer {
  manifest: McpManifest;
  /** The project that `toolweft export` writes, as texts by path. */
  files: Files;
  budget: McpBudget;
  /** Claude Desktop's entry, with a placeholder for the project's folder. */
  hostConfig: HostConfig;
  problems: Problem[];
}

export function generateServer(catalogue: Catalogue, baseUrls: BaseUrls): Omit<GeneratedServer, "problems"> {
  const manifest = withBaseUrls(writeManifest(catalogue), baseUrls);
  return {
    manifest,
    files: writeMcpProject(manifest),
    budget: getMcpBudget(manifest),
    hostConfig: hostConfig(manifest),
  };
}

/** The archive takes the name as it was given, where that suits a file. */
export function downloadServer({ manifest, files }: Omit<GeneratedServer, "problems">, serverName = ""): void {
  const name = /^\w[\w.-]{0,99}$/.test(serverName) ? `${serverName}-mcp` : projectName(manifest.server);
  download(`${name}.zip`, zipFiles(files));
}
