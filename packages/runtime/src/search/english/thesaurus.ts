import { termOf, termsOf } from "./words.ts";

/** The terms that a description may use in a term's place. */
export type Thesaurus = (term: string) => string[];

/** The words of a line stand for each other. Those before a `>` stand for those after it, but not the reverse. */
export function readThesaurus(text: string): Thesaurus {
  const lines = text.split("\n").map((line) => line.split(">"));
  return (term) => {
    // Stemming every word would delay the first search. A term differs from its word only at the end.
    const start = term.slice(0, Math.max(2, term.length - 1));
    const means = (word: string): boolean => word.startsWith(start) && termOf(word) === term;
    return lines
      .filter(([said = ""]) => said.includes(start) && said.split(" ").some(means))
      .flatMap((sides) => termsOf(sides.at(-1) ?? ""))
      .filter((other) => other !== term);
  };
}
