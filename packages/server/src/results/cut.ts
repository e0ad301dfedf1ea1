import type { ContentBlock, ToolResult } from "@toolweft/manifest";
import { structureOf } from "@toolweft/manifest";
import { SERVER_LIMITS } from "../limits.ts";
import { describeGaps, excerptOf } from "./excerpt.ts";
import { tokensIn } from "./fit.ts";
import type { Kept } from "./kept-results.ts";

export type Keep = (whole: Kept) => Promise<string>;

const { resultTokens, mediaCharacters } = SERVER_LIMITS;

function isTooLarge(block: ContentBlock): boolean {
  if (block.type === "image" || block.type === "audio") return block.data.length > mediaCharacters;
  const text =
    block.type === "text" ? block.text : (block as Extract<ContentBlock, { type: "resource" }>).resource.blob;
  // No character costs more than three tokens.
  return text.length > resultTokens / 3 && tokensIn(text, resultTokens) > resultTokens;
}

export const needsCut = ({ content }: ToolResult): boolean => content.some(isTooLarge);

/** Cuts a result to what a model's context can take, and keeps the whole. */
export async function cutResult(result: ToolResult, keep: Keep, promisesStructure: boolean): Promise<ToolResult> {
  const blocks = await Promise.all(
    result.content.map((block) => (isTooLarge(block) ? cutBlock(block, keep) : [block])),
  );
  const { structuredContent, ...rest } = result;
  return { ...rest, content: blocks.flat(), ...(promisesStructure && structuredContent && { structuredContent }) };
}

function keptOf(block: ContentBlock): Kept {
  if (block.type === "text") return { data: block.text };
  return block.type === "resource"
    ? { data: block.resource.blob, mimeType: block.resource.mimeType }
    : { data: block.data, mimeType: block.mimeType };
}

async function cutBlock(block: ContentBlock, keep: Keep): Promise<ContentBlock[]> {
  const whole = keptOf(block);
  const uri = await keep(whole);
  if (whole.mimeType) {
    const bytes = Math.floor((whole.data.replace(/==?$/, "").length * 3) / 4);
    const text = `The result is ${bytes} bytes of ${whole.mimeType}, too many to show. They are kept as the resource ${uri}`;
    return [{ type: "text", text }];
  }
  const { text, gaps } = await excerptOf(whole.data, {}, structureOf(block));
  // Without its indentation, JSON may fit.
  if (gaps.length === 0) return [{ type: "text", text }];
  const note = `This result is cut to fit. The whole is kept as ${uri} and read_resource's "select" picks from it by JSONPath.`;
  return [text, `${note}\n${describeGaps(gaps, uri)}`].map((part) => ({ type: "text", text: part }));
}
