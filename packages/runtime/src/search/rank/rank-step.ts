import type { Index } from "../index/build-index.ts";
import { type Concept, explainedBy, summedMatches } from "./concepts.ts";
import { fitOf } from "./fit.ts";
import { byScore, type Scored, type Step, type Wanted } from "./ranking.ts";

/** What the words of other steps count for: "it" usually stands for one of them. */
const BORROWED = 0.35;
/** What an item scores when the query accounts for none of its identity; all of it adds 1. */
const UNEXPLAINED = 0.6;
/** A word counts this much less with each better hit that answers it, down to a half. */
const REPEATED = 0.95;
const FEWEST_CANDIDATES = 30;

/** The items for one step, best first and with the best at 1. `context` holds the concepts of the other steps. */
export function rankStep({ clause, concepts }: Step, context: Concept[], index: Index, wanted: Wanted): Scored[] {
  const own = summedMatches(concepts, index);
  const borrowed = summedMatches(context, index);
  const explained = explainedBy([...concepts, ...context], index);
  const most = Math.max(wanted.limit, FEWEST_CANDIDATES);

  const best: Scored[] = [];
  let toBeat = 0;
  for (let id = 0; id < own.length; id++) {
    if (own[id] === 0) continue;
    const words = (own[id] as number) + BORROWED * (borrowed[id] as number);
    const byWords = words * (UNEXPLAINED + (explained[id] as number) / (index.identities[id] || 1));
    // The fit can only lower a score, so most items need no profile.
    if (byWords <= toBeat) continue;
    const score = byWords * fitOf(clause, index.profile(id));
    if (score <= toBeat || !wanted.allows(id)) continue;
    best.splice(best.findLastIndex((hit) => hit.score >= score) + 1, 0, { id, score });
    if (best.length > most) toBeat = best.pop()?.score ?? 0;
  }
  return diversified(best, concepts);
}

/** Lowers each hit as far as better ones already answer its words, so that every word of a query gets an answer. */
function diversified(hits: Scored[], concepts: Concept[]): Scored[] {
  const tallies = concepts.map(({ matches }) => ({
    matches,
    peak: hits.reduce((peak, { id }) => Math.max(peak, matches[id] as number), Number.MIN_VALUE),
    answers: 0,
  }));
  const top = hits[0]?.score ?? 1;
  const lowered = hits.map(({ id, score }) => {
    let all = 0;
    let fresh = 0;
    for (const tally of tallies) {
      const match = tally.matches[id] as number;
      all += match;
      fresh += match * Math.max(0.5, REPEATED ** tally.answers);
      tally.answers += (match / tally.peak) ** 2;
    }
    return { id, score: (score / top) * (fresh / all) };
  });
  return lowered.sort(byScore);
}
