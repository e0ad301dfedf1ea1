import { termsOf } from "../english/words.ts";
import type { Item } from "../items.ts";

/** The terms of the phrase that descriptions most often have under these initials: `pull request` for `PR`. */
export function spellOut(initials: string, items: Item[]): string[] {
  const phrase = new RegExp(`\\b${[...initials].map((letter) => `${letter}[a-z]{2,}`).join(" ")}`, "i");
  const counts = new Map<string, number>();
  for (const { description } of items) {
    const terms = termsOf(phrase.exec(description)?.[0] ?? "");
    const key = terms.join(" ");
    if (terms.length === initials.length) counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  const [commonest, count = 0] = [...counts].sort((a, b) => b[1] - a[1])[0] ?? [];
  return commonest && count > 1 ? commonest.split(" ") : [];
}
