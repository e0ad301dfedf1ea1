import type { Clause, Role } from "./clauses.ts";
import type { Dictionary, Sense, Use } from "./senses.ts";

const USES: Record<Role, Use> = {
  verb: "verb",
  object: "noun",
  context: "noun",
  aside: "noun",
  self: "literal",
  name: "literal",
};
const DOER_ENDINGS = ["er", "r", "or"];
/** What "check" still counts for in "check it out", where the API has `checkout`. */
const SUPERSEDED = 0.7;

/** The senses of each word, with those that it has only in this clause. */
export function sensesInClause({ words, asksWho }: Clause, dictionary: Dictionary): Sense[][] {
  const senses = words.map(({ lexeme, role }) => dictionary[USES[role]](lexeme.text));
  const widen = (at: number, sense: Sense | undefined, othersShare = 1): void => {
    if (!sense) return;
    const others = senses[at] as Sense[];
    senses[at] = [
      sense,
      ...others.map(({ postings, likelihood }) => ({ postings, likelihood: likelihood * othersShare })),
    ];
  };
  words.forEach(({ lexeme: { lower, term = lower }, particle }, at) => {
    const next = words[at + 1];
    // An API may write two words as one, such as `worklog`. Each of the two then stands for it.
    const compound = next && dictionary.joined(lower, next.lexeme.lower);
    widen(at, compound);
    widen(at + 1, compound);
    if (particle) widen(at, dictionary.joined(lower, particle), SUPERSEDED);
    if (asksWho) for (const ending of DOER_ENDINGS) widen(at, dictionary.joined(term, ending), SUPERSEDED);
  });
  return senses;
}
