import type { Clause } from "../query/clauses.ts";
import type { Concept } from "./concepts.ts";

export interface Step {
  clause: Clause;
  concepts: Concept[];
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

/** Best first. Sorting is stable, so ties keep the description's order. */
export const byScore = (a: Scored, b: Scored): number => b.score - a.score;

/** Each item once, where it first comes. */
export function distinct(hits: Scored[]): Scored[] {
  const seen = new Set<number>();
  return hits.filter(({ id }) => !seen.has(id) && seen.add(id));
}
