import { hasRole } from "../query/clauses.ts";
import type { Step } from "../rank/ranking.ts";
import type { Finder } from "./finders.ts";
import type { Need } from "./needs.ts";

/** What a step's wording says about how its ids will be found. */
export interface Cues {
  /** A name has to be looked up. */
  named: boolean;
  picks: boolean;
  own: boolean;
  /** How likely it is that something has to be found by its name. */
  byName: number;
}

export function cuesOf({ clause, hasUnknownNoun }: Step): Cues {
  const named = hasRole(clause, "name");
  const byName = named ? 0.95 : hasUnknownNoun ? 0.75 : 0.45;
  return { named, picks: clause.picks, own: hasRole(clause, "self"), byName };
}

/** Offers the best of the finders in each way, with the share of the served hit's score that it earns. */
export function offerFinders(
  need: Need,
  finders: Finder[],
  cues: Cues,
  offer: (finder: Finder, share: number) => void,
): void {
  const search = finders.find(({ way }) => way === "search");
  const self = finders.find(({ way }) => way === "self");
  const ownList = cues.own && finders.find(({ way, personal }) => way === "list" && personal);
  const list = ownList || finders.find(({ way }) => way === "list");
  if (search) offer(search, cues.byName);
  if (self) offer(self, cues.own ? 0.8 : 0.5);
  if (list) {
    const isTheRightList = list.scope === need.scope || list === ownList;
    const besideSearch = !search?.kind ? 1 : !isTheRightList ? 0.5 : cues.named ? 0.7 : 1;
    offer(list, (cues.picks ? 0.85 : cues.byName) * besideSearch);
  }
}
