import type { Index } from "../index/build-index.ts";
import { memo } from "../memo.ts";
import type { SensesOf } from "../query/senses.ts";
import type { Scored, Step, Wanted } from "../rank/ranking.ts";
import { findersOf } from "./finders.ts";
import { isPerson, kindOf } from "./kinds.ts";
import { type Need, needsOf } from "./needs.ts";
import { type Cues, cuesOf, offersFor } from "./offers.ts";

/** The reads that give the ids which a step's best hits need, each scored below the hit that it serves. */
export type SuppliersOf = (hits: Scored[], step: Step, wanted: Wanted) => Scored[];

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
const LIKELY_SYNONYM = 0.66;

export function supplierFinder(index: Index, sensesOf: SensesOf): SuppliersOf {
  const finders = findersOf(index);
  const searches = [...finders.values()].flat().filter(({ way, placeholders }) => way === "search" && !placeholders);
  const synonymsOf = memo((text: string) => {
    const senses = finders.has(kindOf(text)) ? [] : [...sensesOf({ text, role: "object" })];
    return senses.filter(([, likelihood]) => likelihood >= LIKELY_SYNONYM).map(([{ term }]) => term);
  });

  /** Each need of an item, with the finders that take no further id, those in its own scope first. */
  const optionsOf = memo((id: number) =>
    needsOf(id, index, synonymsOf).flatMap((need) => {
      const ofKind = [...new Set(need.kinds)].flatMap((kind) => finders.get(kind) ?? []);
      if (ofKind.length === 0 && need.urgency === "doubtful") return [];
      const near = ofKind.filter(({ scope }) => scope === need.scope);
      const far = [...ofKind, ...(finders.get("") ?? [])].filter(({ placeholders }) => placeholders === 0);
      return { need, usable: [...near, ...far].filter((finder) => finder.id !== id) };
    }),
  );

  function suppliersFor(hit: Scored, cues: Cues, mentioned: Set<string>, { allows }: Wanted): Scored[] {
    return optionsOf(hit.id).flatMap(({ need, usable }) => {
      const isMentioned = need.kinds.some((kind) => mentioned.has(kind));
      const urgency = Math.max(URGENCY[need.urgency], isMentioned ? MENTIONED : 0);
      if (urgency === 0) return [];
      const supplies = `${need.name} for ${index.item(hit.id).name}`;
      const allowed = usable.filter(({ id }) => allows(id));
      return offersFor(need, allowed, cues).map(([{ id, way }, share]) => {
        const isAside = need.isOuter && !isMentioned && way === "list";
        return { id, score: hit.score * urgency * share * (isAside ? OUTER_LIST : 1), supplies };
      });
    });
  }

  return (hits, step, wanted) => {
    const cues = cuesOf(step);
    const mentioned = new Set(step.concepts.flatMap(({ senses }) => [...senses.keys()].map(({ term }) => term)));
    // Unless the wording calls for a look-up, the first places belong to the hits themselves.
    const ceiling = cues.named || cues.picks ? 1 : (hits[FIRST_PLACES - 1]?.score ?? 1);
    const suppliers = hits
      .slice(0, MOST_SERVED)
      .flatMap((hit, rank) => suppliersFor({ ...hit, score: hit.score * PER_RANK ** rank }, cues, mentioned, wanted))
      .map((supplier) => ({ ...supplier, score: Math.min(ceiling, supplier.score) }));
    // A name has to be looked up, even where no hit shows what it is the name of.
    const lookUps = (cues.named ? searches : [])
      .filter(({ id }) => wanted.allows(id))
      .map(({ id, kind }) => ({ id, score: isPerson(kind) || kind === "" ? LIKELY_LOOK_UP : UNLIKELY_LOOK_UP }));
    return [...suppliers, ...lookUps];
  };
}
