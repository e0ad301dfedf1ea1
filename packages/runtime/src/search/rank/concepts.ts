import { termOf } from "../english/words.ts";
import type { Index } from "../index/build-index.ts";
import { STRENGTH } from "../index/fields.ts";
import { addIdentity } from "../index/term-index.ts";
import type { Clause, Role, Word } from "../query/clauses.ts";
import type { Senses, SensesOf } from "../query/senses.ts";

/** A word of the query as the index knows it. */
export interface Concept extends Word {
  senses: Senses;
  /** How well each item matches it, by the best of its senses. */
  matches: Float32Array;
}

const WEIGHTS: Record<Role, number> = { verb: 1, object: 1, context: 0.85, self: 0.5, aside: 0.4, name: 0.3 };
/** Whether an API says "get" or "list" more often is chance. */
const PLAIN_RARITY = 1.8;

export function conceptsOf({ words }: Clause, sensesOf: SensesOf, index: Index): Concept[] {
  const concepts = new Map<string | undefined, Concept>();
  for (const [at, word] of words.entries()) {
    const key = termOf(word.text);
    if (concepts.has(key)) continue;
    const compounds = [(words[at - 1]?.text ?? "") + word.text, word.text + (words[at + 1]?.text ?? "")];
    const senses = sensesOf(word, compounds);
    if (senses.size > 0) concepts.set(key, { ...word, senses, matches: matchesOf(word, senses, index) });
  }
  return [...concepts.values()];
}

function matchesOf({ text, role }: Word, senses: Senses, { items, terms }: Index): Float32Array {
  const matches = new Float32Array(items.length);
  const literal = terms.get(termOf(text) ?? "");
  // A rare synonym says no more than the word itself.
  const ceiling = literal?.isProminent ? literal.rarity : Number.POSITIVE_INFINITY;
  for (const [{ ids, fields, rarity, isPlain }, likelihood] of senses) {
    const weight = WEIGHTS[role] * likelihood * Math.min(isPlain ? PLAIN_RARITY : rarity, ceiling);
    for (let at = 0; at < ids.length; at++) {
      const id = ids[at] as number;
      const match = weight * (STRENGTH[fields[at] as number] as number);
      if (match > (matches[id] as number)) matches[id] = match;
    }
  }
  return matches;
}

export function summedMatches(concepts: Concept[], { items }: Index): Float32Array {
  const sums = new Float32Array(items.length);
  for (const { matches } of concepts) {
    for (let id = 0; id < sums.length; id++) (sums[id] as number) += matches[id] as number;
  }
  return sums;
}

/** For each item, how much of its identity the concepts account for. */
export function explainedBy(concepts: Concept[], { items }: Index): Float32Array {
  const shares: Senses = new Map();
  for (const { senses, role } of concepts) {
    for (const [postings, likelihood] of senses) {
      shares.set(postings, Math.max(role === "name" ? likelihood / 2 : likelihood, shares.get(postings) ?? 0));
    }
  }
  const explained = new Float32Array(items.length);
  for (const [postings, share] of shares) addIdentity(postings, share, explained);
  return explained;
}
