import { isUrl, messageOf, ToolweftError, utf8Text } from "@toolweft/manifest";
import { LIMITS } from "../limits.ts";
import type { LoadOptions } from "./description.ts";
import { fetchText } from "./fetch-text.ts";
import { tooLarge } from "./refusals.ts";

export interface SourceText {
  text: string;
  /** Where the text was found, after any redirect. */
  location: string;
}

const CAUSES: Record<string, string> = {
  ENOENT: "There is no such file.",
  EISDIR: "This is a folder, and a description is a file.",
  EACCES: "There is no permission to read this file.",
};

/** Reads a file or a URL. With `onlyOrigin`, no redirect may leave that origin. */
export async function readText(location: string, options: LoadOptions, onlyOrigin?: string): Promise<SourceText> {
  if (isUrl(location)) return fetchText(location, options.fetch ?? fetch, onlyOrigin);
  if (!options.readFile) {
    const fix = 'Import loadDescription from "@toolweft/core/node", or pass readFile.';
    throw new ToolweftError("unreadable-file", "Files cannot be read here.", { file: location, fix });
  }
  const content = await options.readFile(location).catch((cause) => {
    if (cause instanceof ToolweftError) throw cause;
    const message = CAUSES[cause?.code] ?? `The file cannot be read: ${messageOf(cause)}.`;
    throw new ToolweftError("unreadable-file", message, { file: location, cause });
  });
  if (content.length > LIMITS.bytes) throw tooLarge(location);
  return { text: typeof content === "string" ? content : utf8Text(content, location), location };
}
