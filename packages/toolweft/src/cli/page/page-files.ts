import { dirname, isAbsolute, relative, resolve, sep } from "node:path";
import type { Description } from "@toolweft/core";
import { isUrl, type PageDocument, resolveLocation } from "@toolweft/manifest";
import type { Inputs } from "../inputs/open-inputs.ts";

/** Each description's files, its own first, by its parsed document. */
export async function filesOf(loaded: Inputs["loaded"]): Promise<Map<unknown, PageDocument[]>> {
  const settled = await Promise.all(
    [...loaded].map(async ([asked, one]) => ({ asked, read: await one.catch(() => {}) })),
  );
  const all = settled.flatMap(({ asked, read }) => {
    // TypeSpec has no text that the page could read.
    const [own, ...others] = read?.texts?.() ?? [{ location: "", text: JSON.stringify(read?.document) }];
    return read && own ? { asked, read, texts: [{ ...own, location: read.location }, ...others] } : [];
  });

  const named = new Set(all.flatMap(({ read }) => sourcesNamedIn(read)));
  const locations = all.flatMap(({ texts }) => texts.map(({ location }) => location));
  const folder = folderAround(locations.filter((location) => !isUrl(location)));
  const pathOf = (location: string): string =>
    isUrl(location) ? location.replace(/\/\/[^/?#]*@/, "//") : relative(folder, resolve(location)).replaceAll(sep, "/");
  return new Map(
    all.map(({ asked, read, texts }) => [
      read.document,
      texts.map(({ location, text }, index): PageDocument => {
        // A URL keeps its query where a document names it so, and loses one that only the command line has.
        const isNamed = index === 0 && isUrl(asked) && named.has(asked);
        return { path: pathOf(isNamed ? asked : location), content: text, role: { kind: "part" } };
      }),
    ]),
  );
}

function sourcesNamedIn({ document, location }: Description): string[] {
  const { sourceDescriptions } = document as { sourceDescriptions?: unknown };
  const urls: unknown[] = Array.isArray(sourceDescriptions) ? sourceDescriptions.map((source) => source?.url) : [];
  return urls.flatMap((url) => (typeof url === "string" ? resolveLocation(url, location) : []));
}

/** The current folder or the nearest above it that holds all the files, so that each has one path. */
function folderAround(files: string[]): string {
  const isOutside = (path: string): boolean => path.split(sep)[0] === ".." || isAbsolute(path);
  let folder = process.cwd();
  while (folder !== dirname(folder) && files.some((file) => isOutside(relative(folder, file))))
    folder = dirname(folder);
  return folder;
}
