import type { McpManifest } from "@toolweft/manifest";
import { standalone } from "#bundles";
import { jsonFile } from "../json-file.ts";
import { projectName, safeName } from "../server-name.ts";
import { allowanceFlags, serverVariables } from "../variables.ts";
import { packageVersion } from "./package-version.ts";
import { type Files, NODE_VERSIONS, packageFields, serverFiles } from "./write-project.ts";

/** The files of an MCPB bundle, which runs with nothing installed. The name `manifest.json` is MCPB's at its root. */
export function writeMcpBundle(manifest: McpManifest): Files {
  const server = { ...serverFiles(manifest), ...standalone, "package.json": jsonFile(packageFields(manifest)) };
  return {
    "manifest.json": jsonFile(bundleManifest(manifest)),
    ...Object.fromEntries(Object.entries(server).map(([path, text]) => [`server/${path}`, text])),
  };
}

function bundleManifest(manifest: McpManifest): object {
  const { server } = manifest;
  const settings = serverVariables(manifest).filter(({ need }) => need !== "alternative");
  return {
    manifest_version: "0.3",
    name: projectName(server),
    display_name: safeName(server),
    version: packageVersion(server.version),
    description: server.description || server.name,
    author: { name: "Exported with Toolweft" },
    server: {
      type: "node",
      entry_point: "server/server.js",
      mcp_config: {
        command: "node",
        args: [`\${__dirname}/server/server.js`, ...allowanceFlags(manifest)],
        env: Object.fromEntries(settings.map(({ name }) => [name, `\${user_config.${name}}`])),
      },
    },
    tools_generated: true,
    compatibility: { runtimes: { node: NODE_VERSIONS } },
    // Without a default, an empty setting would arrive as its reference.
    user_config: Object.fromEntries(
      settings.map(({ name, purpose, secret, need }) => [
        name,
        {
          type: "string",
          title: name,
          description: purpose,
          sensitive: secret,
          required: need === "required",
          default: "",
        },
      ]),
    ),
  };
}
