import { extname, join } from "node:path";
import { type ContentBlock, messageOf, percentDecoded, type ToolResult } from "@toolweft/manifest";
import { mimes } from "mrmime";
import { saveNew } from "./folder.ts";
import { FILE_PREFIX } from "./uploads.ts";

/** A result whose bytes are saved in `folder` and named in their place. */
export async function withDownloadsSaved(result: ToolResult, toolName: string, folder: string): Promise<ToolResult> {
  const disposition = (result._meta?.headers as Record<string, string> | undefined)?.["content-disposition"] ?? "";

  async function save(block: ContentBlock): Promise<ContentBlock[]> {
    if (block.type === "text") return [block];
    const { mimeType, data, uri } =
      block.type === "resource" ? { ...block.resource, data: block.resource.blob } : { ...block, uri: "" };
    const bytes = Buffer.from(data, "base64");
    try {
      const name = await saveNew(folder, nameFor(disposition, uri, toolName, mimeType), bytes);
      return [
        {
          type: "text",
          text: `Saved ${bytes.length} bytes of ${mimeType} as ${join(folder, name)}\nTo upload it, give "${FILE_PREFIX}${name}".`,
        },
      ];
    } catch (error) {
      return [block, { type: "text", text: `It could not be saved: ${messageOf(error)}.` }];
    }
  }
  return { ...result, content: (await Promise.all(result.content.map(save))).flat() };
}

function nameFor(disposition: string, url: string, toolName: string, mimeType: string): string {
  const stated =
    percentDecoded(/filename\*=[\w-]+'[\w-]*'([^;]+)/i.exec(disposition)?.[1] ?? "") ||
    /filename=(?:"([^"]+)"|([^";]+))/i.exec(disposition)?.slice(1).find(Boolean);
  const inUrl = percentDecoded(url.split("?")[0]?.split("/").at(-1) ?? "");
  const extension = Object.keys(mimes).find((candidate) => mimes[candidate] === mimeType) ?? "bin";
  return stated || (extname(inUrl) ? inUrl : `${toolName}.${extension}`);
}
