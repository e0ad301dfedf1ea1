import { statSync } from "node:fs";
import { resolve } from "node:path";
import { errorResult, type PlainObject, type ToolDefinition, ToolweftError } from "@toolweft/manifest";
import type { McpRuntime } from "../../runtime.ts";
import { withDownloadsSaved } from "./downloads.ts";
import { FILE_PREFIX, withUploads } from "./uploads.ts";

/** A runtime whose uploads may name a file in `directory`, and whose downloads are saved there. */
export function withFiles(runtime: McpRuntime, directory: string): McpRuntime {
  const folder = resolve(directory);
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new ToolweftError("no-folder", "The folder for files does not exist.", { file: directory });
  }
  const explained = (tool: ToolDefinition): ToolDefinition =>
    /base64/i.test(JSON.stringify(tool.inputSchema))
      ? {
          ...tool,
          description: `${tool.description}\nIn place of base64, "${FILE_PREFIX}NAME" sends a file from ${folder}`,
        }
      : tool;
  const uploading = (name: string, args: PlainObject = {}): Promise<PlainObject> =>
    withUploads(args, runtime.catalogue.tool(name)?.operation, folder);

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
