import { extname, resolve } from "node:path";
import type { McpManifest } from "@toolweft/manifest";
import { hostConfig, projectName, writeMcpBundle, writeMcpProject, zipFiles } from "@toolweft/project";
import { withTokenUrls } from "@toolweft/runtime";
import { printable, tokenUrlsOf } from "@toolweft/server/command";
import type { ExportFlags } from "../commands/export.ts";
import { refuseSecretServerVariables, refuseSecretUrls } from "../hosts/refuse-secrets.ts";
import { contentsOf, storedManifest } from "../stored-manifest.ts";
import { warnOfUnstoredQuery } from "./unstored-query.ts";
import { writeArchive } from "./write-archive.ts";
import { writeFolder } from "./write-folder.ts";

/** Settings that a config file may hold, and a manifest cannot. */
const AT_START = ["credential", "mode", "timeout", "socket", "cert", "key", "ca", "files", "pretty"];

export async function exportServer(locations: string[], { out: given, force, ...flags }: ExportFlags): Promise<void> {
  refuseSecretUrls(flags.tokenUrl ?? []);
  refuseSecretServerVariables(flags);
  const stored = await storedManifest(locations, flags);
  const manifest = withTokenUrls(stored, tokenUrlsOf(stored, flags));
  const out = given ?? projectName(manifest.server);
  const nextStep = write(manifest, out, force);
  console.error(printable(`Wrote ${out}. ${contentsOf(manifest)}\n${nextStep}`));
  warnOfUnstoredQuery(flags.baseUrl, "Give the whole URL to the server when it starts.");

  const leftOut = AT_START.filter((flag) => flags[flag as keyof typeof flags] !== undefined).map((flag) => `--${flag}`);
  if (leftOut.length > 0)
    console.error(`warning: An export does not store ${leftOut.join(", ")}. Give that to the server when it starts.`);
}

/** Gives what to do next. */
function write(manifest: McpManifest, out: string, force: boolean | undefined): string {
  switch (extname(out).toLowerCase()) {
    case ".mcpb":
      writeArchive(out, zipFiles(writeMcpBundle(manifest)), force);
      return "Open it with Claude Desktop, which asks for its settings.";
    case ".zip":
      writeArchive(out, zipFiles(writeMcpProject(manifest)), force);
      return "Unpack it, and there run: npm install && npm start";
    default: {
      writeFolder(out, new Map(Object.entries(writeMcpProject(manifest))), { kind: "export", force });
      // A host often starts without the shell's PATH.
      const { text } = hostConfig(manifest, { folder: resolve(out), node: process.execPath });
      return `There, run: npm install && npm start\nThis entry then connects Claude Desktop:\n${text.trimEnd()}`;
    }
  }
}
