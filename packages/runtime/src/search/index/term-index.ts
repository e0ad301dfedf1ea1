import { memo } from "@toolweft/manifest";
import SearchableMap from "minisearch/SearchableMap";
import { termOf, termSet, wordsOf } from "../english/words.ts";
import { IDENTITY } from "./fields.ts";

/** The items that have a term, in ascending order, and the set of fields in which each has it. */
export interface Postings {
  term: string;
  ids: number[];
  fields: number[];
  /** The inverse document frequency, where an item has it in its name, path or summary. */
  rarity: number;
  /** The same, where an item has it anywhere else. */
  faintRarity: number;
  /** Some item has it in its name, path or summary. */
  isProminent: boolean;
  /** It is one of the words that any API uses for any operation, and so tells none apart. */
  isPlain: boolean;
}

/** A number for each item. A typed array would take longer to allocate than a small API takes to rank. */
export type Scores = number[];

export interface TermIndex {
  terms: Map<string, Postings>;
  /** The same terms, for look-ups by prefix and by near spelling. */
  spellings: SearchableMap<Postings>;
  /** For each item, the sum over its terms of rarity times identity. */
  identities: Scores;
  noScores(): Scores;
}

export type AddText = (text: string, field: number) => void;

const PLAIN = termSet(`get list retrieve return fetch read create add insert post put patch update edit modify delete
  remove detail info information specific specified given single existing new id json all multiple paginated`);

/** Terms in less than this share of the items are all about equally rare. */
const RARE = 0.02;
/** An API's main nouns are all over its small print, and still tell which operations are about them. */
const IN_PASSING = 0.35;

/** Indexes the texts that `describe` adds for each of `count` items. */
export function indexTerms(count: number, describe: (id: number, add: AddText) => void): TermIndex {
  const terms = new Map<string, Postings>();
  // A description has few distinct words, so each is stemmed only once.
  const postingsOf = memo((word: string) => {
    const term = termOf(word);
    if (!term) return undefined;
    const isPlain = PLAIN.has(term);
    return terms.getOrInsert(term, {
      term,
      ids: [],
      fields: [],
      rarity: 0,
      faintRarity: 0,
      isProminent: false,
      isPlain,
    });
  });

  let id = 0;
  const add: AddText = (text, field) => {
    for (const word of wordsOf(text)) {
      const postings = postingsOf(word);
      if (postings) post(postings, id, field);
    }
  };
  for (; id < count; id++) describe(id, add);

  // Being no integer, -0 makes the engine store fractions from the start.
  const zeros: Scores = new Array(count).fill(-0);
  const identities = zeros.slice();
  for (const postings of terms.values()) weigh(postings, identities);
  return { terms, spellings: SearchableMap.from(terms), identities, noScores: () => zeros.slice() };
}

function post({ ids, fields }: Postings, id: number, field: number): void {
  const last = ids.length - 1;
  if (last >= 0 && ids[last] === id) {
    (fields[last] as number) |= field;
  } else {
    ids.push(id);
    fields.push(field);
  }
}

function weigh(postings: Postings, identities: Scores): void {
  const count = identities.length;
  const rarityOf = (having: number): number => Math.log(1 + count / (having + RARE * count + 0.5));
  const all = postings.ids.length;
  const prominent = postings.fields.filter((set) => IDENTITY[set]).length;
  postings.isProminent = prominent > 0;
  postings.faintRarity = rarityOf(all);
  postings.rarity = rarityOf(prominent > 0 ? prominent + IN_PASSING * (all - prominent) : all);
  addIdentity(postings, 1, identities);
}

/** Adds to each item's total what the term makes up of its identity. */
export function addIdentity({ ids, fields, rarity, isPlain }: Postings, share: number, totals: Scores): void {
  if (isPlain) return;
  for (let at = 0; at < ids.length; at++) {
    (totals[ids[at] as number] as number) += share * rarity * (IDENTITY[fields[at] as number] as number);
  }
}
