import type { Index } from "../index/build-index.ts";
import { IDENTITY, STRENGTH } from "../index/fields.ts";
import { addIdentity, type Postings, type Scores } from "../index/term-index.ts";
import type { Clause, Role, Word } from "../query/clauses.ts";
import { sensesInClause } from "../query/in-context.ts";
import type { Dictionary, Sense } from "../query/senses.ts";
import type { Step } from "./ranking.ts";

/** A word of the query as the index knows it. */
export interface Concept {
  word: Word;
  senses: Sense[];
  /** How well each item matches it, by the best of its senses. */
  matches: Scores;
}

const WEIGHTS: Record<Role, number> = { verb: 1, object: 1, context: 0.85, self: 0.4, aside: 0.4, name: 0.3 };
/** Whether an API says "get" or "list" more often is chance. */
const PLAIN_RARITY = 1.8;
/** For a term that no name, path or summary has, the small print is the best evidence there is. */
const OBSCURE = 1.4;

export function stepOf(clause: Clause, dictionary: Dictionary, index: Index): Step {
  const step: Step = { clause, concepts: [], hasForeignWord: false, hasUnknownNoun: false };
  sensesInClause(clause, dictionary).forEach((senses, at) => {
    const word = clause.words[at] as Word;
    const { role, lexeme } = word;
    if (role === "verb" || role === "object") step.hasForeignWord ||= !senses.some(isProminent);
    if (role === "object" || role === "context") step.hasUnknownNoun ||= senses.length === 0;
    if (senses.length === 0 || step.concepts.some((concept) => concept.word.lexeme.term === lexeme.term)) return;
    step.concepts.push({ word, senses, matches: matchesOf(word, senses, index) });
  });
  return step;
}

const isProminent = ({ postings }: Sense): boolean => postings.isProminent;

function matchesOf({ lexeme, role }: Word, senses: Sense[], { terms, noScores }: Index): Scores {
  const matches = noScores();
  const literal = terms.get(lexeme.term ?? "");
  // A rare synonym says no more than the word itself.
  const ceiling = literal?.isProminent ? literal.rarity : Number.POSITIVE_INFINITY;
  for (const { postings, likelihood } of senses) {
    const { ids, fields } = postings;
    const rarity = Math.min(postings.isPlain ? PLAIN_RARITY : postings.rarity, ceiling);
    const weight = WEIGHTS[role] * likelihood * rarity * (postings.isProminent ? 1 : OBSCURE);
    const faintWeight = postings.isPlain ? weight : (weight * postings.faintRarity) / postings.rarity;
    for (let at = 0; at < ids.length; at++) {
      const id = ids[at] as number;
      const set = fields[at] as number;
      const match = (IDENTITY[set] ? weight : faintWeight) * (STRENGTH[set] as number);
      if (match > (matches[id] as number)) matches[id] = match;
    }
  }
  return matches;
}

/** For each item, how much of its identity the concepts account for. */
export function explainedBy(concepts: Concept[], { noScores }: Index): Scores {
  const shares = new Map<Postings, number>();
  const explained = noScores();
  for (const { senses, word } of concepts) {
    for (const { postings, likelihood } of senses) {
      if (!postings.isProminent || postings.isPlain) continue;
      const share = word.role === "name" ? likelihood / 2 : likelihood;
      const counted = shares.get(postings) ?? 0;
      if (share <= counted) continue;
      addIdentity(postings, share - counted, explained);
      shares.set(postings, share);
    }
  }
  return explained;
}
