import { withoutIdioms } from "../english/idioms.ts";
import { type Action, actionOf, undoneBy } from "../english/verbs.ts";
import { isPlural, termOf, wordSet, wordsOf } from "../english/words.ts";

/** One step of a query. */
export interface Clause {
  wish: Wish;
  words: Word[];
  /** It picks from a list: "the last", "every". */
  picks: boolean;
  /** Whether what it asks for is in the plural, if that shows. */
  many?: boolean;
}

/** "Unfollow" wishes to undo. A clause that is neither an order nor a question leaves its wish unsaid. */
export type Wish = Action | "undo" | "unsaid";

export interface Word {
  text: string;
  role: Role;
}

/** In "list the open issues of my Apollo project": verb, object, object, self, name, context. "Someone" is an aside. */
export type Role = "verb" | "object" | "context" | "aside" | "name" | "self";

const MOST_CHARS = 600;
const MOST_CLAUSES = 6;
const MOST_WORDS = 20;

const QUOTED = /"[^"]*"|“[^”]*”|(?<!\w)['‘][^'’]*['’](?!\w)/g;
const BOUNDARY = /[,;.?!](?:\s+|$)|\n|\b(?:and|then|also|after that|afterwards|finally|before|after|so that)\b/i;

const QUESTIONS = wordSet("what which who whom whose when where why how is are was were does do did has have");
const STARTS_AN_OBJECT = wordSet("a an the my our this these it them him her me someone everyone");
const SELF = wordSet("my me mine myself i our own");
const ANYONE = wordSet("someone somebody anyone anybody");
const NAMING = wordSet("called named titled entitled");
const PICKING = wordSet("first second third last latest newest oldest next every each");
const STATES = wordSet("private public visible invisible hidden active inactive default required optional");

export function clausesOf(query: string): Clause[] {
  const text = withoutIdioms(query.slice(0, MOST_CHARS).replace(QUOTED, capitalised));
  // Capitals mark names only in a text that is otherwise in lower case.
  const capitalsCount = /(?:^|\s)\p{Ll}/u.test(text);
  const steps: string[][] = [];
  for (const words of text.split(BOUNDARY).map(wordsOf)) {
    const previous = steps.at(-1);
    if (previous && wishOf(words.map(lowerCase)) === "unsaid") previous.push("and", ...words);
    else if (words.length > 0) steps.push(words);
  }
  return steps.slice(0, MOST_CLAUSES).map((words) => readClause(words, capitalsCount));
}

const lowerCase = (word: string): string => word.toLowerCase();

function capitalised(text: string): string {
  return wordsOf(text)
    .map((word) => word.charAt(0).toUpperCase() + word.slice(1).toLowerCase())
    .join(" ");
}

function wishOf(words: string[]): Wish {
  const [first = "", second = ""] = words;
  if (QUESTIONS.has(first)) return "read";
  if (undoneBy(first)) return "undo";
  if (first === "make" && STATES.has(words.at(-1) ?? "")) return "update";
  if (STARTS_AN_OBJECT.has(second) && termOf(first)) return actionOf(first) ?? "act";
  return isPlural(first) ? "unsaid" : (actionOf(first) ?? "unsaid");
}

function readClause(written: string[], capitalsCount: boolean): Clause {
  const lower = written.map(lowerCase);
  const wish = wishOf(lower);
  const words: Word[] = [];
  let role: Role = "object";
  for (const [at, text] of written.entries()) {
    const word = lower[at] as string;
    const isName = (capitalsCount && at > 0 && /^\p{Lu}\p{Ll}/u.test(text)) || NAMING.has(lower[at - 1] ?? "");
    if (word === "s" || NAMING.has(word)) continue;
    if (isName) words.push({ text, role: "name" });
    else if (SELF.has(word)) words.push({ text: "me", role: "self" });
    else if (ANYONE.has(word) || (word === "who" && at === 0)) words.push({ text: "someone", role: "aside" });
    else if (termOf(word)) words.push({ text, role: at === 0 && wish !== "unsaid" ? "verb" : role });
    // What is asked for ends at the first small word after it.
    else if (words.at(-1)?.role === "object") role = "context";
  }
  const object = words.findLast((word) => word.role === "object");
  return {
    wish,
    words: words.slice(0, MOST_WORDS),
    picks: lower.some((word) => PICKING.has(word)),
    many: lower[0] === "list" || (lower[0] === "who" ? undefined : object && isPlural(object.text)),
  };
}

export function hasRole({ words }: Clause, role: Role): boolean {
  return words.some((word) => word.role === role);
}
