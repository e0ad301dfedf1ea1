/// <reference path="../bundles.d.ts" />

import { type McpManifest, manifestText } from "@toolweft/manifest";
import { dependencies, runtimeJs, serverTs, workflowRuntimeJs } from "#bundles";
import { hostConfig } from "../hosts/host-config.ts";
import { jsonFile } from "../json-file.ts";
import { projectName } from "../server-name.ts";
import { packageVersion } from "./package-version.ts";
import { writeReadme } from "./readme.ts";

/** Text by path. */
export type Files = Record<string, string>;

/** A server that runs with `npm install && npm start`. Its code is the same for every API. */
export function writeMcpProject(manifest: McpManifest): Files {
  return {
    ...serverFiles(manifest),
    "server.ts": serverTs,
    "package.json": jsonFile({
      ...packageFields(manifest),
      scripts: { start: "node server.ts" },
      dependencies,
    }),
    "README.md": writeReadme(manifest),
    "claude_desktop_config.json": hostConfig(manifest).text,
  };
}

export function serverFiles(manifest: McpManifest): Files {
  return {
    "manifest.json": manifestText(manifest),
    "runtime.js": runtimeJs,
    ...(manifest.workflows.length > 0 && { "workflow-runtime.js": workflowRuntimeJs }),
  };
}

export const NODE_VERSIONS = ">=26";

export function packageFields({ server }: McpManifest): object {
  return {
    name: projectName(server),
    version: packageVersion(server.version),
    description: server.description,
    private: true,
    type: "module",
    engines: { node: NODE_VERSIONS },
  };
}
