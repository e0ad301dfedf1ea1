import type { Action } from "../english/verbs.ts";
import type { Profile } from "../index/profile.ts";
import type { Wish } from "../query/clauses.ts";
import type { Step } from "./ranking.ts";

/** How well what an operation does (across) answers what a clause asks for (down). */
const AFFINITY: Record<Wish, Record<Action, number>> = {
  read: { read: 1, create: 0.5, update: 0.45, delete: 0.4, act: 0.55 },
  create: { read: 0.4, create: 1, update: 0.75, delete: 0.4, act: 0.85 },
  update: { read: 0.5, create: 0.8, update: 1, delete: 0.45, act: 0.85 },
  delete: { read: 0.5, create: 0.45, update: 0.6, delete: 1, act: 0.8 },
  undo: { read: 0.5, create: 0.45, update: 0.6, delete: 1, act: 0.55 },
  act: { read: 0.6, create: 0.9, update: 0.9, delete: 0.75, act: 1 },
  unsaid: { read: 1, create: 0.8, update: 0.75, delete: 0.7, act: 0.8 },
};

/** One thing is a poor answer to a wish for many, while a list may well hold the one. */
const ONE_FOR_MANY = 0.8;
const MANY_FOR_ONE = 0.92;
/** A word that the API lacks more likely names an aspect of a thing than the thing itself. */
const WHOLE_FOR_ASPECT = 0.8;

/** Gives a factor of at most 1 for all that is not a matter of shared words. */
export function fitFor({ clause, hasForeignWord }: Step): (profile: Profile) => number {
  const affinity = AFFINITY[clause.wish];
  const forWhole = hasForeignWord ? WHOLE_FOR_ASPECT : 1;
  return ({ action, many, nearness, isAspect }) => {
    const fit = affinity[action] * nearness * (isAspect ? 1 : forWhole);
    if (action !== "read" || clause.many === undefined || clause.many === many) return fit;
    return fit * (many ? MANY_FOR_ONE : ONE_FOR_MANY);
  };
}
