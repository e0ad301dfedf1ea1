import { compact, HOSTS, type HostName } from "@toolweft/manifest";
import { routeOf } from "../api/model.ts";
import { clip, firstSentence, summarise, TOOL_CHARS } from "../text/summarise.ts";
import { type Heading, headingOf } from "../tools/heading.ts";
import type { Curated } from "./curate.ts";
import type { Subject } from "./filters.ts";
import type { ToolSettings } from "./options.ts";

/** The longest description that both the owner and the host allow. */
export function longestDescription(wanted: number | undefined, host: HostName | undefined): number {
  return Math.min(wanted ?? TOOL_CHARS, (host && HOSTS[host].descriptionChars) ?? Infinity);
}

export function curatedHeading(curated: Curated, host: HostName | undefined): Heading {
  const { name, operation, settings } = curated;
  const most = longestDescription(settings.descriptionChars, host);
  const heading = headingOf(name, operation, routeOf(operation), most);
  if (settings.descriptionStyle === "sentence") heading.description = sentenceWithRoute(curated, most);
  const { method, path, summary = operation.description ?? "" } = operation;
  return { ...heading, ...ownTexts(settings, curated, { method, path, summary }, host) };
}

/** The title and the description that the owner has written, with their placeholders filled in. */
export function ownTexts(
  settings: Pick<ToolSettings, "title" | "description" | "descriptionChars">,
  { operation, name, source }: Subject,
  facts: { method: string; path: string; summary: string },
  host: HostName | undefined,
): { title?: string; description?: string } {
  const textOf = (given: ToolSettings["title"]): string | undefined => {
    if (typeof given !== "string") return (operation && given?.(operation, { name, source })) || undefined;
    const values = { ...facts, name, summary: summarise(facts.summary) };
    const filled = given.replace(/\{(name|method|path|summary)\}/g, (_, key: keyof typeof values) => values[key]);
    return filled.trim() || undefined;
  };
  const description = textOf(settings.description);
  return compact({
    title: textOf(settings.title),
    // The owner's own words are cut only on request.
    description: description && clip(description, longestDescription(settings.descriptionChars ?? Infinity, host)),
  });
}

function sentenceWithRoute({ operation }: Curated, most: number): string {
  const route = `${operation.method} ${operation.path}`;
  const sentence = firstSentence(operation.summary ?? "") || firstSentence(operation.description ?? "");
  const room = most - ` — ${route}`.length;
  return sentence && room > 1 ? `${clip(sentence, room)} — ${route}` : clip(route, most);
}
