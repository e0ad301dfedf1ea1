import { writeManifest } from "@toolweft/core";
import type { Catalogue } from "@toolweft/manifest";
import { HOST_APPS, type HostApp, hostConfig } from "@toolweft/project";
import { type BaseUrls, withBaseUrls } from "@toolweft/runtime";

export interface HostFile {
  title: string;
  path: string;
  text: string;
  advice: string;
}

const PATHS: Record<HostApp, string> = {
  "claude-desktop": "claude_desktop_config.json",
  "claude-code": ".mcp.json",
  cursor: ".cursor/mcp.json",
  vscode: ".vscode/mcp.json",
  codex: "~/.codex/config.toml",
};

/** For each host, the file that starts the exported server. */
export function hostFiles(catalogue: Catalogue, baseUrls: BaseUrls): HostFile[] {
  const bare = writeManifest({ ...catalogue, entries: [], resources: [], workflows: [] });
  const manifest = withBaseUrls(bare, baseUrls);
  return (Object.keys(HOST_APPS) as HostApp[]).map((host) => {
    const { title, advice } = HOST_APPS[host];
    return { title, advice, path: PATHS[host], text: hostConfig(manifest, { host }).text };
  });
}
