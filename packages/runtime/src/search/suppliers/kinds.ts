import { termSet, termsOf } from "../english/words.ts";
import { isPlaceholder } from "../index/profile.ts";

const NO_KIND = termSet(
  "search find lookup query list all json get api rest v id uuid guid gid sid key number slug name uri",
);

/** The kind of thing that a segment or a parameter stands for: `pets`, `petId` and `pets.list` are all `pet`. */
export function kindOf(name: string): string {
  return termsOf(name)
    .filter((term) => !NO_KIND.has(term))
    .join("");
}

export const isPerson = (kind: string): boolean => kind === "user" || kind === "person";

/** A path without the names of its placeholders, which differ between operations. */
export function scopeOf(segments: string[]): string {
  return segments.map((segment) => (isPlaceholder(segment) ? "{}" : segment)).join("/");
}
