import type { Index } from "../index/build-index.ts";
import type { Concept } from "./concepts.ts";
import { insert, type Scored } from "./ranking.ts";

/** A word counts up to this much less with each better hit that answers it, down to a half. */
const PER_ANSWER = 0.05;
/** A hit's share for each better one that does the same job. */
const PER_TWIN = 0.87;

/** Lowers each hit as far as better ones already stand for it, so that every word of a query gets an answer. */
export function diversified(hits: Scored[], concepts: Concept[], index: Index): Scored[] {
  const tallies = concepts.map(({ matches }) => ({
    matches,
    peak: hits.reduce((peak, { id }) => Math.max(peak, matches[id] as number), Number.MIN_VALUE),
    freshness: 1,
  }));
  const top = hits[0]?.score ?? 1;
  const jobShares = new Map<string, number>();
  const lowered: Scored[] = [];
  for (const { id, score } of hits) {
    let all = 0;
    let fresh = 0;
    for (const tally of tallies) {
      const match = tally.matches[id] as number;
      const answer = match / tally.peak;
      all += match;
      fresh += match * Math.max(0.5, tally.freshness);
      tally.freshness *= 1 - PER_ANSWER * answer * answer;
    }
    const { job } = index.profile(id);
    const share = jobShares.get(job) ?? 1;
    jobShares.set(job, share * PER_TWIN);
    insert({ id, score: (score / top) * (fresh / all) * share }, lowered, hits.length);
  }
  return lowered;
}
