import type { Index } from "../index/build-index.ts";
import { clausesOf } from "../query/clauses.ts";
import { senseFinder } from "../query/senses.ts";
import { supplierFinder } from "../suppliers/suppliers.ts";
import { conceptsOf } from "./concepts.ts";
import { rankStep } from "./rank-step.ts";
import { byScore, distinct, type Scored, type Step, type Wanted } from "./ranking.ts";

/** Keeps a step with many close hits from crowding out the others. */
const PER_PLACE = 0.98;

/** Ranks items by a query's words. Each step of the query is ranked by itself, and their hits are merged. */
export function rankerFor(index: Index): (query: string, wanted: Wanted) => Scored[] {
  const sensesOf = senseFinder(index);
  const suppliersOf = supplierFinder(index, sensesOf);

  function hitsFor(step: Step, steps: Step[], wanted: Wanted): Scored[] {
    const context = steps.flatMap((other) => (other === step ? [] : other.concepts));
    const nouns = context.filter(({ role }) => role !== "verb");
    const hits = rankStep(step, nouns, index, wanted);
    const all = distinct([...hits, ...suppliersOf(hits, step, wanted)].sort(byScore));
    return all.map((hit, place) => ({ ...hit, score: hit.score * PER_PLACE ** place }));
  }

  return (query, wanted) => {
    const steps = clausesOf(query).map((clause) => ({ clause, concepts: conceptsOf(clause, sensesOf, index) }));
    return steps.flatMap((step) => hitsFor(step, steps, wanted)).sort(byScore);
  };
}
