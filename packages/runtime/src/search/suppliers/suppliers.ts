import type { Index } from "../index/build-index.ts";
import { memo } from "../memo.ts";
import { type Clause, hasRole } from "../query/clauses.ts";
import type { SensesOf } from "../query/senses.ts";
import type { Scored, Step, Wanted } from "../rank/ranking.ts";
import { type Finder, findersOf } from "./finders.ts";
import { isPerson, kindOf } from "./kinds.ts";
import { type Need, needsOf } from "./needs.ts";

/** The reads that give the ids which a step's best hits need, each scored below the hit that it serves. */
export type SuppliersOf = (hits: Scored[], step: Step, wanted: Wanted) => Scored[];

const MOST_SERVED = 8;
const PER_RANK = 0.95;
const URGENCY: Record<Need["urgency"], number> = { required: 1, optional: 0.7, doubtful: 0 };
/** An input whose kind the query speaks of is all but required. */
const MENTIONED = 0.9;
/** A list of the things that merely hold the hit's subject is seldom the missing step. */
const OUTER_LIST = 0.7;
const LIKELY_SYNONYM = 0.6;

export function supplierFinder(index: Index, sensesOf: SensesOf): SuppliersOf {
  const finders = findersOf(index);
  const searches = [...finders.values()].flat().filter(({ way, placeholders }) => way === "search" && !placeholders);
  const synonymsOf = memo((text: string) => {
    const senses = finders.has(kindOf(text)) ? [] : [...sensesOf({ text, role: "object" })];
    return senses.filter(([, likelihood]) => likelihood >= LIKELY_SYNONYM).map(([{ term }]) => term);
  });

  /** Each need of an item, with the finders that a caller could use by then, those in its own scope first. */
  const optionsOf = memo((id: number) =>
    needsOf(id, index, synonymsOf).flatMap((need) => {
      const ofKind = [...new Set(need.kinds)].flatMap((kind) => finders.get(kind) ?? []);
      const near = ofKind.filter(({ scope }) => scope === need.scope);
      const far = [...ofKind, ...(ofKind.length > 0 || need.urgency !== "doubtful" ? (finders.get("") ?? []) : [])];
      const usable = [...near, ...far.filter(({ placeholders }) => placeholders === 0)].filter((f) => f.id !== id);
      return usable.length > 0 ? { need, usable } : [];
    }),
  );

  return (hits, { clause, concepts }, { allows }) => {
    const mentioned = new Set(concepts.flatMap(({ senses }) => [...senses.keys()].map(({ term }) => term)));
    const suppliers: Scored[] = [];
    for (const [rank, hit] of hits.slice(0, MOST_SERVED).entries()) {
      for (const { need, usable } of optionsOf(hit.id)) {
        const isMentioned = need.kinds.some((kind) => mentioned.has(kind));
        const urgency = Math.max(URGENCY[need.urgency], isMentioned ? MENTIONED : 0);
        if (urgency === 0) continue;
        const isOuter = !isMentioned && need.known < index.profile(hit.id).placeholders - 1;
        const supplies = `${need.name} for ${index.item(hit.id).name}`;
        const allowed = usable.filter(({ id }) => allows(id));
        for (const [{ id, way }, share] of offers(need, allowed, clause)) {
          const weight = urgency * share * (isOuter && way === "list" ? OUTER_LIST : 1);
          suppliers.push({ id, score: hit.score * PER_RANK ** rank * weight, supplies });
        }
      }
    }
    // A name has to be looked up, even where no hit shows what it is the name of.
    for (const { id, kind } of hasRole(clause, "name") ? searches : []) {
      if (allows(id)) suppliers.push({ id, score: isPerson(kind) || kind === "" ? 0.5 : 0.1 });
    }
    return suppliers;
  };
}

/** The best finder of each way, with the share of the hit's score that the clause's wording earns it. */
function offers(need: Need, finders: Finder[], clause: Clause): [Finder, number][] {
  const named = hasRole(clause, "name");
  const own = hasRole(clause, "self");
  const search = finders.find(({ way }) => way === "search");
  const self = finders.find(({ way }) => way === "self");
  const lists = finders.filter(({ way }) => way === "list");
  const list = (own && lists.find(({ personal }) => personal)) || lists[0];

  const offered: [Finder, number][] = [];
  if (search) offered.push([search, named ? 0.95 : 0.4]);
  if (self) offered.push([self, own ? 0.8 : 0.5]);
  if (list) {
    const share = clause.picks ? 0.85 : named ? 0.95 : 0.5;
    const searchIsBetter = search?.kind && list.scope !== need.scope && !(own && list.personal);
    offered.push([list, share * (searchIsBetter ? 0.5 : search?.kind && named ? 0.7 : 1)]);
  }
  return offered;
}
