import { statSync } from "node:fs";
import { resolve } from "node:path";
import { errorResult, type PlainObject, type ToolDefinition, ToolweftError } from "@toolweft/manifest";
import { isRawBody } from "../../request/bytes.ts";
import type { McpRuntime } from "../../runtime.ts";
import { withDownloadsSaved } from "./downloads.ts";
import { FILE_PREFIX, withUploads } from "./uploads.ts";

/** A runtime whose uploads may name a file in `directory`, and whose downloads are saved there. */
export function withFiles(runtime: McpRuntime, directory: string): McpRuntime {
  const folder = resolve(directory);
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new ToolweftError("no-folder", "The folder for files does not exist.", { file: directory });
  }
  function explained(tool: ToolDefinition): ToolDefinition {
    const takesText = runtime.catalogue.tool(tool.name)?.operation.params.some(isRawBody);
    const replaced = /base64/i.test(JSON.stringify(tool.inputSchema)) ? "base64" : takesText && "the body";
    const hint = `In place of ${replaced}, "${FILE_PREFIX}NAME" sends a file from ${folder}`;
    return replaced ? { ...tool, description: `${tool.description}\n${hint}` } : tool;
  }
  const uploading = (name: string, args: PlainObject = {}): Promise<PlainObject> =>
    withUploads(args, runtime.catalogue.tool(name), folder);

  return {
    ...runtime,
    withCredentials: (credentials) => withFiles(runtime.withCredentials(credentials), folder),
    listTools: () => runtime.listTools().map(explained),
    getTool(name) {
      const tool = runtime.getTool(name);
      return tool && explained(tool);
    },
    previewCall: async (name, args) => runtime.previewCall(name, await uploading(name, args)),
    async callTool(name, args, options) {
      const given = await uploading(name, args).catch((error: ToolweftError) => error);
      if (given instanceof Error) return errorResult(given.message);
      return withDownloadsSaved(
        await runtime.callTool(name, given, { ...options, attachmentsAsBytes: true }),
        name,
        folder,
      );
    },
  };
}
