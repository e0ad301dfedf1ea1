import { termsOf } from "./words.ts";

/** For each term, the terms that a description may use in its place. */
export type Thesaurus = Map<string, Set<string>>;

/** The words of a line stand for each other. Those before a `>` stand for those after it, but not the reverse. */
export function readThesaurus(lines: string): Thesaurus {
  const thesaurus: Thesaurus = new Map();
  for (const line of lines.trim().split("\n")) {
    const [said = [], meant = said] = line.split(">").map(termsOf);
    for (const term of said) {
      const synonyms = thesaurus.get(term) ?? new Set();
      for (const other of meant) if (other !== term) synonyms.add(other);
      thesaurus.set(term, synonyms);
    }
  }
  return thesaurus;
}
