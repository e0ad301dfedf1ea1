import { memo } from "@toolweft/manifest";
import { otherSynonymsOf, verbSynonymsOf } from "../english/thesaurus.ts";
import { undoneBy } from "../english/verbs.ts";
import { rootOf, termOf } from "../english/words.ts";
import type { Index } from "../index/build-index.ts";
import type { Postings } from "../index/term-index.ts";
import { spellOut } from "./initials.ts";
import { MOST_REMEMBERED_WORDS } from "./lexeme.ts";

/** A term of the API that a word may mean. */
export interface Sense {
  postings: Postings;
  /** From 0 to 1. */
  likelihood: number;
}

export type Use = "literal" | "verb" | "noun";

/** The senses of a word, by how it is used. */
export interface Dictionary extends Record<Use, (text: string) => Sense[]> {
  /** The literal sense of the two written as one, if the API has it. */
  joined(start: string, end: string): Sense | undefined;
}

/** A word that the API uses itself is seldom meant in another sense. */
const LIKELIHOODS = { own: { synonym: 0.68, kin: 0.45 }, foreign: { synonym: 0.85, kin: 0.65 } };
/** Each further step away from the word, such as the kin of a synonym, or the verb's synonyms for a noun. */
const FURTHER = 0.75;
const RESPELLED = 0.9;
const MISSPELLED = 0.6;
const SHORTEST_ROOT = 4;
const LONGEST_TERM = 30;

export function dictionaryOf({ terms, spellings, items }: Index): Dictionary {
  /** The terms that start with the same root, each with how near it is. */
  function kinOf(term: string): [string, number][] {
    const root = rootOf(term);
    const kin = root.length < SHORTEST_ROOT ? [] : [...spellings.atPrefix(root).keys()];
    return kin.map((other) => [other, rootOf(other) === root ? 1 : root.length / other.length]);
  }
  const kinOfSynonym = memo(kinOf);

  function sensesOf(text: string, use: Use): Sense[] {
    const senses: Sense[] = [];
    const add = (term: string, likelihood: number): void => {
      const postings = terms.get(term);
      const known = postings && senses.find((sense) => sense.postings === postings);
      if (known) known.likelihood = Math.max(known.likelihood, likelihood);
      else if (postings) senses.push({ postings, likelihood });
    };
    const written = termOf(text) ?? "";
    add(written, 1);
    if (use === "literal" || written.length > LONGEST_TERM) return senses;

    const isOwn = terms.get(written)?.isProminent;
    const { synonym, kin } = LIKELIHOODS[isOwn ? "own" : "foreign"];
    const term = (!isOwn && termOf(undoneBy(text.toLowerCase()) ?? "")) || written;
    add(term, RESPELLED);
    for (const [other, nearness] of kinOf(term)) add(other, kin * nearness);
    // An API may shorten a word: `config`, `info`.
    for (let length = SHORTEST_ROOT; length < term.length; length++) add(term.slice(0, length), kin * FURTHER);

    for (const thesaurus of [verbSynonymsOf, otherSynonymsOf]) {
      const likelihood = (thesaurus === verbSynonymsOf) === (use === "verb") ? synonym : synonym * FURTHER;
      for (const alternative of thesaurus(term)) {
        add(alternative, likelihood);
        for (const [other, nearness] of kinOfSynonym(alternative)) add(other, likelihood * FURTHER * nearness);
      }
    }

    const initials = /^([A-Z]{2,3})s?$/.exec(text)?.[1];
    for (const part of initials ? spellOut(initials, items) : []) add(part, RESPELLED);
    if (senses.length === 0 && term.length > SHORTEST_ROOT) {
      for (const near of spellings.fuzzyGet(term, term.length < 8 ? 1 : 2).keys()) add(near, MISSPELLED);
    }
    return senses;
  }

  const lookUp = (use: Use) => memo((text: string) => sensesOf(text, use), MOST_REMEMBERED_WORDS);
  const literal = lookUp("literal");
  // Few words start a longer term, and this spares the others the stemmer.
  const lettersAfter = memo(
    (start: string) => new Set(Array.from(spellings.atPrefix(start).keys(), (term) => term[start.length])),
    MOST_REMEMBERED_WORDS,
  );
  return {
    literal,
    verb: lookUp("verb"),
    noun: lookUp("noun"),
    joined: (start, end) => (lettersAfter(start).has(end[0]) ? literal(start + end)[0] : undefined),
  };
}
