import { type Exchange, mediaEssence, type Operation, ToolweftError } from "@toolweft/manifest";
import { type ResultOptions, toToolResult } from "./result.ts";

export type ResourceResult = {
  contents: ({ uri: string; mimeType?: string } & ({ text: string } | { blob: string }))[];
};

/** A resource has no error result, so a failure is thrown. */
export function toResourceResult(
  uri: string,
  exchange: Exchange,
  operation: Operation,
  options: ResultOptions,
): ResourceResult {
  const { content, isError } = toToolResult(exchange, operation, options);
  if (isError)
    throw new ToolweftError(
      "resource-failed",
      content.map((block) => (block.type === "text" ? block.text : "")).join("\n"),
    );

  const statedType = mediaEssence(exchange.response?.headers["content-type"] ?? "text/plain");
  return {
    contents: content.map((block, index) => {
      if (block.type === "text") return { uri, mimeType: index === 0 ? statedType : "text/plain", text: block.text };
      return block.type === "resource"
        ? { ...block.resource, uri }
        : { uri, mimeType: block.mimeType, blob: block.data };
    }),
  };
}
