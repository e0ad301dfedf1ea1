import { memo } from "@toolweft/manifest";
import { type Action, actionOf, undoneBy } from "../english/verbs.ts";
import { isPlural, termOf, wordSet } from "../english/words.ts";

export const MOST_REMEMBERED_WORDS = 4000;

/** What a word tells by itself, wherever it stands. */
export interface Lexeme {
  text: string;
  lower: string;
  term: string | undefined;
  /** What it asks for, if it is a verb that is known. */
  action: Action | "undo" | undefined;
  /** The part that it plays in the sentence's frame, if any. */
  cue: Cue | undefined;
  startsAnObject: boolean;
  isPlural: boolean;
  isCapitalised: boolean;
}

const CUES = {
  question: wordSet("what which who whom whose when where why how is are was were does do did has have am"),
  self: wordSet("my me mine myself i our own"),
  anyone: wordSet("someone somebody anyone anybody"),
  naming: wordSet("called named titled entitled"),
  picking: wordSet("first second third last latest newest oldest next every each"),
  state: wordSet("private public visible invisible hidden active inactive default required optional"),
  filler: wordSet("all detail details info information"),
  particle: wordSet("up down in out on off back over"),
};
type Cue = keyof typeof CUES;

const STARTS_AN_OBJECT = wordSet("a an the my our this these it them him her his their me someone everyone");

export const lexemeOf = memo((text: string): Lexeme => {
  const lower = text.toLowerCase();
  return {
    text,
    lower,
    term: termOf(lower),
    action: undoneBy(lower) ? "undo" : actionOf(lower),
    cue: (Object.keys(CUES) as Cue[]).find((cue) => CUES[cue].has(lower)),
    startsAnObject: STARTS_AN_OBJECT.has(lower),
    isPlural: isPlural(lower),
    isCapitalised: /^\p{Lu}\p{Ll}/u.test(text),
  };
}, MOST_REMEMBERED_WORDS);
