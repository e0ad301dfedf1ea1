import { snakeCase, type ToolDefinition } from "@toolweft/manifest";
import type { ApiOperation } from "../api/model.ts";
import { summarise, TOOL_CHARS } from "../text/summarise.ts";

const LONGEST_TITLE = 80;

export function wantedName({ operationId, method, path }: ApiOperation): string {
  return snakeCase(operationId ?? "") || snakeCase(`${method} ${path}`);
}

export type Heading = Pick<ToolDefinition, "name" | "title" | "description">;

/** `fallback` describes a tool that has no text of its own. */
export function headingOf(
  name: string,
  texts: { summary?: string; description?: string },
  fallback: string,
  most = TOOL_CHARS,
): Heading {
  const summary = summarise(texts.summary ?? "");
  const description =
    (most === TOOL_CHARS ? summary : summarise(texts.summary ?? "", most)) ||
    summarise(texts.description ?? "", most) ||
    summarise(fallback, most);
  const fits = summary !== "" && summary.length <= LONGEST_TITLE;
  const title = fits ? summary.replace(/\.$/, "") : name.charAt(0).toUpperCase() + name.slice(1).replaceAll("_", " ");
  return { name, title, description };
}
