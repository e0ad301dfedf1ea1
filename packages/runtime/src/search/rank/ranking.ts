import type { Clause } from "../query/clauses.ts";
import type { Concept } from "./concepts.ts";

export interface Step {
  clause: Clause;
  concepts: Concept[];
  /** No name, path or summary has a sense of its verb, or of a word of its object. */
  hasForeignWord: boolean;
  /** The API has no sense at all for one of its nouns, which may be a name in lower case. */
  hasUnknownNoun: boolean;
}

export interface Scored {
  id: number;
  score: number;
  supplies?: string;
}

export interface Wanted {
  limit: number;
  allows(id: number): boolean;
}

/** Puts a hit among the `most` best, after those that tie with it. */
export function insert(hit: Scored, best: Scored[], most: number): void {
  if (hit.score <= scoreToBeat(best, most)) return;
  let at = Math.min(best.length, most - 1);
  for (; at > 0 && (best[at - 1] as Scored).score < hit.score; at--) best[at] = best[at - 1] as Scored;
  best[at] = hit;
}

/** Inserts an item that may be there already, and keeps its better score. */
export function merge(hit: Scored, best: Scored[], most: number): void {
  if (hit.score <= scoreToBeat(best, most)) return;
  const at = best.findIndex(({ id }) => id === hit.id);
  if (at < 0) insert(hit, best, most);
  else insert(hit, best, at + 1);
}

export const scoreToBeat = (best: Scored[], most: number): number =>
  best.length < most ? 0 : (best[most - 1] as Scored).score;
