import { memo } from "@toolweft/manifest";
import { OTHER_SYNONYMS } from "./other-synonyms.ts";
import { VERB_SYNONYMS } from "./verb-synonyms.ts";
import { termsOf } from "./words.ts";

/** The terms that a description may use in a term's place. */
type Thesaurus = (term: string) => string[];

/** The words of a line stand for each other. Those before a `>` stand for those after it, not the reverse. */
export function readThesaurus(text: string): Thesaurus {
  const lines = text.split("\n").map((line) => ` ${line}`.split(">"));
  const termsIn = memo(termsOf);
  return (term) => {
    // Stemming every line would delay the first search. A term differs from its word only at the end.
    const start = ` ${term.slice(0, Math.max(2, term.length - 1))}`;
    return lines
      .filter((sides) => sides[0]?.includes(start) && termsIn(sides[0]).includes(term))
      .flatMap((sides) => termsIn(sides.at(-1) ?? ""))
      .filter((other) => other !== term);
  };
}

export const verbSynonymsOf = readThesaurus(VERB_SYNONYMS);
export const otherSynonymsOf = readThesaurus(OTHER_SYNONYMS);
