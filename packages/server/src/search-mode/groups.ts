import type { Catalogue, CatalogueEntry } from "@toolweft/manifest";

/** Claude Code cuts instructions at 2 KB. */
const MAX_CHARACTERS = 1200;
const SAYS_NOTHING = /^(v?[\d.-]+|v\d\w*|api|rest|\{.*)?$/i;

function groupOf({ operation: { tags, path } }: CatalogueEntry): string {
  const name = tags[0] ?? path.split(/[/?#]/).find((segment) => !SAYS_NOTHING.test(segment)) ?? "other";
  // Microsoft Graph has thousands of tags such as `users.calendar`.
  return (name.split(/\.(?=\w)/, 1)[0] as string).slice(0, 40);
}

/** The API's groups, largest first, as far as they fit. */
export function describeGroups({ entries }: Catalogue): string {
  const sizes = new Map<string, number>();
  for (const group of entries.map(groupOf)) sizes.set(group, (sizes.get(group) ?? 0) + 1);
  const names = [...sizes].sort((a, b) => b[1] - a[1]).map(([group]) => group);

  let characters = 0;
  const shown = names.filter((name) => {
    characters += name.length + 2;
    return characters <= MAX_CHARACTERS;
  });
  return shown.join(", ") + (shown.length < names.length ? ` and ${names.length - shown.length} more` : "");
}
