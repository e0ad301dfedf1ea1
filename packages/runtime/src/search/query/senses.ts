import { OTHER_SYNONYMS, VERB_SYNONYMS } from "../english/synonyms.ts";
import { readThesaurus } from "../english/thesaurus.ts";
import { undoneBy } from "../english/verbs.ts";
import { rootOf, termOf } from "../english/words.ts";
import type { Index } from "../index/build-index.ts";
import type { Postings } from "../index/term-index.ts";
import { memo } from "../memo.ts";
import type { Word } from "./clauses.ts";
import { spellOut } from "./initials.ts";

/** The terms of the API that a word may mean, each with its likelihood from 0 to 1. */
export type Senses = Map<Postings, number>;

/** `compounds` are the word joined with its neighbours, for an API that writes `worklog` or `invoiceitems`. */
export type SensesOf = (word: Word, compounds?: string[]) => Senses;

/** A word that the API uses itself is seldom meant in another sense. */
const LIKELIHOODS = { own: { synonym: 0.68, kin: 0.45 }, foreign: { synonym: 0.85, kin: 0.65 } };
/** Each further step away from the word, such as the kin of a synonym, or the verb's synonyms for a noun. */
const FURTHER = 0.75;
const RESPELLED = 0.9;
const MISSPELLED = 0.6;
const SHORTEST_ROOT = 4;
const LONGEST_TERM = 30;

export function senseFinder({ terms, items }: Index): SensesOf {
  const verbs = readThesaurus(VERB_SYNONYMS);
  const others = readThesaurus(OTHER_SYNONYMS);
  const spelledOut = memo((initials: string) => spellOut(initials, items));

  /** The terms that start with the same root, each with how near it is. */
  function kinOf(term: string): [string, number][] {
    const root = rootOf(term);
    const kin = root.length < SHORTEST_ROOT ? [] : [...terms.atPrefix(root).keys()];
    return kin.map((other) => [other, rootOf(other) === root ? 1 : FURTHER]);
  }
  const kinOfSynonym = memo(kinOf);

  return ({ text, role }, compounds = []) => {
    const senses: Senses = new Map();
    const add = (term: string | undefined, likelihood: number): void => {
      const postings = term && terms.get(term);
      if (postings && likelihood > (senses.get(postings) ?? 0)) senses.set(postings, likelihood);
    };
    const written = termOf(text) ?? "";
    add(written, 1);
    if (role === "name" || role === "self" || written.length > LONGEST_TERM) return senses;
    for (const compound of compounds) add(termOf(compound), 1);

    const isOwn = terms.get(written)?.isProminent;
    const { synonym, kin } = LIKELIHOODS[isOwn ? "own" : "foreign"];
    const term = (!isOwn && termOf(undoneBy(text.toLowerCase()) ?? "")) || written;
    add(term, RESPELLED);
    for (const [other, nearness] of kinOf(term)) add(other, kin * nearness);
    // An API may shorten a word: `config`, `info`.
    for (let length = SHORTEST_ROOT; length < term.length; length++) add(term.slice(0, length), kin * FURTHER);

    for (const thesaurus of [verbs, others]) {
      const likelihood = (thesaurus === verbs) === (role === "verb") ? synonym : synonym * FURTHER;
      for (const alternative of thesaurus.get(term) ?? []) {
        add(alternative, likelihood);
        for (const [other, nearness] of kinOfSynonym(alternative)) add(other, likelihood * FURTHER * nearness);
      }
    }

    const initials = /^([A-Z]{2,3})s?$/.exec(text)?.[1];
    for (const part of initials ? spelledOut(initials) : []) add(part, RESPELLED);
    if (senses.size === 0 && term.length > SHORTEST_ROOT) {
      for (const near of terms.fuzzyGet(term, term.length < 8 ? 1 : 2).keys()) add(near, MISSPELLED);
    }
    return senses;
  };
}
