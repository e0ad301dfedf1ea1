import type { Index } from "../index/build-index.ts";
import { clausesOf } from "../query/clauses.ts";
import { dictionaryOf } from "../query/senses.ts";
import { supplierAdder } from "../suppliers/suppliers.ts";
import { stepOf } from "./concepts.ts";
import { rankStep } from "./rank-step.ts";
import { merge, type Scored, type Step, type Wanted } from "./ranking.ts";

/** Keeps a step with many close hits from crowding out the others. */
const PER_PLACE = 0.98;

/** Ranks items by a query's words. Each step of the query is ranked by itself, and their hits are merged. */
export function rankerFor(index: Index): (query: string, wanted: Wanted) => Scored[] {
  const dictionary = dictionaryOf(index);
  const withSuppliers = supplierAdder(index);

  function hitsFor(step: Step, steps: Step[], wanted: Wanted): Scored[] {
    const context = steps.length > 1 ? steps.flatMap((other) => (other === step ? [] : other.concepts)) : [];
    const nouns = context.filter(({ word }) => word.role !== "verb");
    return withSuppliers(rankStep(step, nouns, index, wanted), step, wanted);
  }

  return (query, wanted) => {
    const steps = clausesOf(query).map((clause) => stepOf(clause, dictionary, index));
    if (steps.length === 1) return hitsFor(steps[0] as Step, steps, wanted);
    const merged: Scored[] = [];
    for (const step of steps) {
      let share = 1;
      for (const hit of hitsFor(step, steps, wanted)) {
        hit.score *= share;
        share *= PER_PLACE;
        merge(hit, merged, wanted.limit);
      }
    }
    return merged;
  };
}
