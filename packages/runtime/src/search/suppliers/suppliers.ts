import { memo } from "@toolweft/manifest";
import { otherSynonymsOf } from "../english/thesaurus.ts";
import type { Index } from "../index/build-index.ts";
import { merge, type Scored, type Step, scoreToBeat, type Wanted } from "../rank/ranking.ts";
import { findersOf } from "./finders.ts";
import { isPerson, kindOf } from "./kinds.ts";
import { type Need, needsOf } from "./needs.ts";
import { cuesOf, offerFinders } from "./offers.ts";

/** A step's best hits, with the reads that give the ids which they need, each scored below the hit that it serves. */
type WithSuppliers = (hits: Scored[], step: Step, wanted: Wanted) => Scored[];

const MOST_SERVED = 8;
const FIRST_PLACES = 5;
const PER_RANK = 0.95;
const URGENCY: Record<Need["urgency"], number> = { required: 1, optional: 0.7, doubtful: 0 };
/** An input whose kind the query speaks of is all but required. */
const MENTIONED = 0.9;
/** A list of the things that merely hold the hit's subject is seldom the missing step. */
const OUTER_LIST = 0.7;
const LIKELY_LOOK_UP = 0.5;
const UNLIKELY_LOOK_UP = 0.1;

export function supplierAdder(index: Index): WithSuppliers {
  const kindIn = memo(kindOf);
  const finders = findersOf(index, kindIn);
  const searches = [...finders.values()].flat().filter(({ way, placeholders }) => way === "search" && !placeholders);
  const kindsLike = memo((kind: string) => (finders.has(kind) ? [] : otherSynonymsOf(kind)));

  /** Each need of an item, with the finders that take no further id, those in its own scope first. */
  const optionsOf = memo((id: number) =>
    needsOf(id, index, kindIn, kindsLike).flatMap((need) => {
      const ofKind = [...new Set(need.kinds)].flatMap((kind) => finders.get(kind) ?? []);
      if (ofKind.length === 0 && need.urgency === "doubtful") return [];
      const near = ofKind.filter(({ scope }) => scope === need.scope);
      const far = [...ofKind, ...(finders.get("") ?? [])].filter(({ placeholders }) => placeholders === 0);
      const usable = [...near, ...far].filter((finder) => finder.id !== id);
      return usable.length > 0 ? { need, usable, supplies: `${need.name} for ${index.item(id).name}` } : [];
    }),
  );

  return (hits, step, { limit, allows }) => {
    const best = hits.slice(0, limit);
    const cues = cuesOf(step);
    const isSpokenOf = (kind: string): boolean =>
      step.concepts.some(({ senses }) => senses.some(({ postings }) => postings.term === kind));
    // Unless the wording calls for a look-up, the first places belong to the hits themselves.
    const ceiling = cues.named || cues.picks ? 1 : (hits[FIRST_PLACES - 1]?.score ?? 1);
    let discount = 1;
    for (const hit of hits.slice(0, MOST_SERVED)) {
      const served = hit.score * discount;
      discount *= PER_RANK;
      if (served <= scoreToBeat(best, limit)) break;
      for (const { need, usable, supplies } of optionsOf(hit.id)) {
        const isMentioned = need.kinds.some(isSpokenOf);
        const urgency = Math.max(URGENCY[need.urgency], isMentioned ? MENTIONED : 0);
        if (served * urgency <= scoreToBeat(best, limit)) continue;
        const allowed = usable.filter(({ id }) => allows(id));
        offerFinders(need, allowed, cues, ({ id, way }, share) => {
          const isAside = need.isOuter && !isMentioned && way === "list";
          const score = Math.min(ceiling, served * urgency * share * (isAside ? OUTER_LIST : 1));
          merge({ id, score, supplies }, best, limit);
        });
      }
    }
    // A name has to be looked up, even where no hit shows what it is the name of.
    for (const { id, kind } of cues.named ? searches : []) {
      const score = isPerson(kind) || kind === "" ? LIKELY_LOOK_UP : UNLIKELY_LOOK_UP;
      if (allows(id)) merge({ id, score }, best, limit);
    }
    return best;
  };
}
