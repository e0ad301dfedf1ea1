import { HOSTS, type HostName } from "@toolweft/manifest";
import { routeOf } from "../api/model.ts";
import { clip, firstSentence, summarise, TOOL_CHARS } from "../text/summarise.ts";
import { type Heading, headingOf } from "../tools/heading.ts";
import type { Curated } from "./curate.ts";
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
  if (settings.title) heading.title = ownText(settings.title, curated) || heading.title;
  const description = settings.description && ownText(settings.description, curated);
  // The owner's own words are cut only on request.
  if (description)
    heading.description = clip(description, longestDescription(settings.descriptionChars ?? Infinity, host));
  return heading;
}

function sentenceWithRoute({ operation }: Curated, most: number): string {
  const route = `${operation.method} ${operation.path}`;
  const sentence = firstSentence(operation.summary ?? "") || firstSentence(operation.description ?? "");
  const room = most - ` — ${route}`.length;
  return sentence && room > 1 ? `${clip(sentence, room)} — ${route}` : clip(route, most);
}

function ownText(given: NonNullable<ToolSettings["title"]>, { operation, name, source }: Curated): string | undefined {
  if (typeof given === "function") return given(operation, { name, source });
  const { method, path, summary = operation.description ?? "" } = operation;
  const values = { name, method, path, summary: summarise(summary) };
  return given.replace(/\{(name|method|path|summary)\}/g, (_, key: keyof typeof values) => values[key]).trim();
}
