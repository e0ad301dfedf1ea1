import { hasRole } from "../query/clauses.ts";
import type { Step } from "../rank/ranking.ts";
import type { Finder } from "./finders.ts";
import type { Need } from "./needs.ts";

/** What a step's wording says about how its ids will be found. */
export interface Cues {
  /** A name has to be looked up. */
  named: boolean;
  /** A word that the API doesn't know may be a name in lower case. */
  maybeNamed: boolean;
  picks: boolean;
  own: boolean;
}

export function cuesOf({ clause, concepts }: Step): Cues {
  const known = new Set(concepts.map(({ text }) => text));
  return {
    named: hasRole(clause, "name"),
    maybeNamed: clause.words.some(({ text, role }) => /^(?:object|context)$/.test(role) && !known.has(text)),
    picks: clause.picks,
    own: hasRole(clause, "self"),
  };
}

/** The best of the finders in each way, with the share of the served hit's score that it earns. */
export function offersFor(need: Need, finders: Finder[], cues: Cues): [Finder, number][] {
  const search = finders.find(({ way }) => way === "search");
  const self = finders.find(({ way }) => way === "self");
  const lists = finders.filter(({ way }) => way === "list");
  const list = (cues.own && lists.find(({ personal }) => personal)) || lists[0];
  const byName = cues.named ? 0.95 : cues.maybeNamed ? 0.75 : 0.45;

  const offers: [Finder, number][] = [];
  if (search) offers.push([search, byName]);
  if (self) offers.push([self, cues.own ? 0.8 : 0.5]);
  if (list) {
    const isTheRightList = list.scope === need.scope || (cues.own && list.personal);
    const besideSearch = !search?.kind ? 1 : !isTheRightList ? 0.5 : cues.named ? 0.7 : 1;
    offers.push([list, (cues.picks ? 0.85 : byName) * besideSearch]);
  }
  return offers;
}
