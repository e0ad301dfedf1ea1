import { compact, isUrl } from "@toolweft/manifest";
import { asObject } from "../loose.ts";
import { bundle } from "./bundle.ts";
import { type Description, documentKind, type LoadOptions } from "./description.ts";
import { locate } from "./locate.ts";
import { withoutSecrets } from "./locations.ts";
import { type ParsedFile, parseFile } from "./parse-file.ts";
import { readText, type SourceText } from "./read-text.ts";
import { notADescription } from "./refusals.ts";

/** Reads an OpenAPI or Arazzo document with the files that its schemas refer to, or a manifest as it is. */
export async function loadDescription(location: string, options: LoadOptions = {}): Promise<Description> {
  const source = await readText(location, options);
  // Credentials may go to where a description came from, so a redirect never moves that to another host.
  const movedAway = isUrl(location) && new URL(source.location).hostname !== new URL(location).hostname;
  return describe(source, movedAway ? location : source.location, options);
}

/** Like `loadDescription`, for text in hand. A `location` that is a URL marks the text as fetched. */
export function parseDescription(
  text: string,
  { location = "description", ...options }: LoadOptions & { location?: string } = {},
): Promise<Description> {
  return describe({ text, location }, location, options);
}

async function describe(source: SourceText, origin: string, options: LoadOptions): Promise<Description> {
  const location = withoutSecrets(origin);
  const main = await parseFile(source);
  const kind = documentKind(main.document);
  if (!kind) throw notADescription(main.document, location);
  if (kind === "openapi") await restoreVersion(main);
  const others = kind !== "manifest" && main.mayReferOutside ? await bundle(main, options) : [];
  return compact({
    document: main.document,
    location,
    fetchedFrom: isUrl(location) ? location : undefined,
    problems: [main, ...others].flatMap(({ problems }) => problems),
    texts: () => [main, ...others].map(({ location, text }) => ({ location, text })),
    locate: (problems) => locate(problems, location, main, others),
  });
}

/** An unquoted `version: 1.10` is read as the number 1.1. */
async function restoreVersion({ document, numeralAt }: ParsedFile): Promise<void> {
  const info = asObject(asObject(document).info);
  if (typeof info.version === "number") info.version = await numeralAt(["info", "version"]);
}
