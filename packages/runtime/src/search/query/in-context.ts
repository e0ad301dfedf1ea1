import type { Clause, Role } from "./clauses.ts";
import type { Dictionary, Sense } from "./senses.ts";

const USES: Record<Role, keyof Dictionary> = {
  verb: "verb",
  object: "noun",
  context: "noun",
  aside: "noun",
  self: "literal",
  name: "literal",
};
const DOER_ENDINGS = ["er", "r", "or"];

/** The senses of each word, with those that it has only in this clause. */
export function sensesInClause({ words, asksWho }: Clause, dictionary: Dictionary): Sense[][] {
  const senses = words.map(({ lexeme, role }) => dictionary[USES[role]](lexeme.text));
  const widen = (at: number, text: string): void => {
    const more = dictionary.literal(text);
    if (more.length > 0) senses[at] = more.concat(senses[at] as Sense[]);
  };
  words.forEach(({ lexeme, particle }, at) => {
    const next = words[at + 1]?.lexeme;
    // An API may write two words as one, such as `worklog`. Each of the two then stands for it.
    if (next) widen(at, lexeme.lower + next.lower);
    if (next) widen(at + 1, lexeme.lower + next.lower);
    if (particle) widen(at, lexeme.lower + particle);
    if (asksWho) for (const ending of DOER_ENDINGS) widen(at, lexeme.term + ending);
  });
  return senses;
}
