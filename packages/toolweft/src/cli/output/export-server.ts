import { extname, resolve } from "node:path";
import type { McpManifest } from "@toolweft/manifest";
import { hostConfig, projectName, writeMcpBundle, writeMcpProject, zipFiles } from "@toolweft/project";
import { printable, UsageError } from "@toolweft/server/command";
import type { ExportFlags } from "../commands/export.ts";
import { contentsOf, storedManifest } from "../stored-manifest.ts";
import { writeArchive } from "./write-archive.ts";
import { writeFolder } from "./write-folder.ts";

export async function exportServer(locations: string[], { out: given, force, ...flags }: ExportFlags): Promise<void> {
  if (given === "") throw new UsageError("--out is empty.");
  const manifest = await storedManifest(locations, flags);
  const out = given ?? projectName(manifest.server);
  const nextStep = write(manifest, out, force);
  console.error(printable(`Wrote ${out}. ${contentsOf(manifest)}\n${nextStep}`));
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
      const { text } = hostConfig(manifest, { folder: resolve(out) });
      return `There, run: npm install && npm start\nThis entry then connects Claude Desktop:\n${text.trimEnd()}`;
    }
  }
}
