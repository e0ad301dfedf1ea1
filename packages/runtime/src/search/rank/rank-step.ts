import type { Index } from "../index/build-index.ts";
import { type Concept, explainedBy } from "./concepts.ts";
import { diversified } from "./diversity.ts";
import { fitFor } from "./fit.ts";
import { insert, type Scored, type Step, scoreToBeat, type Wanted } from "./ranking.ts";

/** What the words of other steps count for: "it" usually stands for one of them. */
const BORROWED = 0.35;
/** An item that has several of the words, however faintly, beats one that has a single word. */
const PER_NOUN = 0.2;
/** What an item scores when the query accounts for none of its identity; all of it adds up to 1. */
const UNEXPLAINED = 0.7;
/** Keeps an item that says next to nothing of itself from being wholly accounted for by one word. */
const UNSTATED_IDENTITY = 2;
const FEWEST_CANDIDATES = 20;

/** The items for one step, best first and with the best at 1. `context` holds the concepts of the other steps. */
export function rankStep(step: Step, context: Concept[], index: Index, wanted: Wanted): Scored[] {
  const { concepts } = step;
  const explained = explainedBy(concepts.concat(context), index);
  const fitOf = fitFor(step);
  const most = Math.max(wanted.limit, FEWEST_CANDIDATES);
  const best: Scored[] = [];
  let toBeat = 0;
  for (let id = 0; id < explained.length; id++) {
    let words = 0;
    let nouns = 0;
    for (let at = 0; at < concepts.length; at++) {
      const concept = concepts[at] as Concept;
      const match = concept.matches[id] as number;
      words += match;
      if (match > 0 && concept.word.role !== "verb") nouns++;
    }
    if (words === 0) continue;
    for (let at = 0; at < context.length; at++) words += BORROWED * ((context[at] as Concept).matches[id] as number);
    const identity = (explained[id] as number) / ((index.identities[id] as number) + UNSTATED_IDENTITY);
    const byWords = words * (1 + PER_NOUN * nouns) * (UNEXPLAINED + identity);
    // The fit can only lower a score, so most items need no profile.
    if (byWords <= toBeat) continue;
    const score = byWords * fitOf(index.profile(id));
    if (score <= toBeat || !wanted.allows(id)) continue;
    insert({ id, score }, best, most);
    toBeat = scoreToBeat(best, most);
  }
  return diversified(best, concepts, index);
}
