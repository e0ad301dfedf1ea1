import { withoutIdioms } from "../english/idioms.ts";
import type { Action } from "../english/verbs.ts";
import { wordsOf } from "../english/words.ts";
import { type Lexeme, lexemeOf } from "./lexeme.ts";

/** One step of a query. */
export interface Clause {
  wish: Wish;
  words: Word[];
  /** It picks from a list: "the last", "every". */
  picks: boolean;
  /** It asks for people: "who follows me" wants followers. */
  asksWho: boolean;
  /** Whether what it asks for is in the plural, if that shows. */
  many: boolean | undefined;
}

/** "Unfollow" wishes to undo. A clause that is neither an order nor a question leaves its wish unsaid. */
export type Wish = Action | "undo" | "unsaid";

export interface Word {
  lexeme: Lexeme;
  role: Role;
  /** As in "log out" and "check it in", which an API may write as one word. */
  particle: string | undefined;
}

/** In "list the open issues of my Apollo project": verb, object, object, self, name, context. "Someone" is an aside. */
export type Role = "verb" | "object" | "context" | "aside" | "name" | "self";

const MOST_CHARS = 600;
const MOST_CLAUSES = 6;
const MOST_WORDS = 20;

const QUOTED = /"[^"]*"|“[^”]*”|(?<!\w)['‘][^'’]*['’](?!\w)/g;
const BOUNDARY = /[,;.?!](?:\s+|$)|\n|\b(?:and|then|also|after that|afterwards|finally|before|after|so that)\b/i;
const LOWER_CASE_WORD = /(?:^|\s)\p{Ll}/u;

const AND = lexemeOf("and");
const ME = lexemeOf("me");
const SOMEONE = lexemeOf("someone");

export function clausesOf(query: string): Clause[] {
  const text = withoutIdioms(query.slice(0, MOST_CHARS).replace(QUOTED, capitalised));
  // Capitals mark names only in a text that is otherwise in lower case.
  const capitalsCount = LOWER_CASE_WORD.test(text);
  const steps: Lexeme[][] = [];
  for (const part of text.split(BOUNDARY)) {
    const lexemes = wordsOf(part).map(lexemeOf);
    const previous = steps.at(-1);
    if (previous && wishOf(lexemes) === "unsaid") previous.push(AND, ...lexemes);
    else if (lexemes.length > 0) steps.push(lexemes);
  }
  return steps.slice(0, MOST_CLAUSES).map((lexemes) => readClause(lexemes, capitalsCount));
}

function capitalised(text: string): string {
  return wordsOf(text)
    .map((word) => word.charAt(0).toUpperCase() + word.slice(1).toLowerCase())
    .join(" ");
}

function wishOf(lexemes: Lexeme[]): Wish {
  const first = lexemes[0];
  if (!first) return "unsaid";
  if (first.cue === "question") return "read";
  if (first.lower === "make" && lexemes.at(-1)?.cue === "state") return "update";
  const next = lexemes[lexemes[1]?.cue === "particle" ? 2 : 1];
  if (next?.startsAnObject && first.term && !first.isPlural) return first.action ?? "act";
  // A description says "Deletes a book", and a query may echo it.
  return first.isPlural && !lexemes[1]?.startsAnObject ? "unsaid" : (first.action ?? "unsaid");
}

function readClause(lexemes: Lexeme[], capitalsCount: boolean): Clause {
  const wish = wishOf(lexemes);
  const opening = lexemes[0]?.lower;
  const asksWho = opening === "who";
  const words: Word[] = [];
  const add = (lexeme: Lexeme, role: Role): number => words.push({ lexeme, role, particle: undefined });
  let role: Role = "object";
  for (let at = 0; at < lexemes.length && words.length < MOST_WORDS; at++) {
    const lexeme = lexemes[at] as Lexeme;
    const { cue, lower } = lexeme;
    if (lower === "s" || cue === "naming") continue;
    const verb = words[0]?.role === "verb" ? words[0] : words.at(-1);
    if (verb && cue === "particle") verb.particle ??= lower;
    if (at > 0 && ((capitalsCount && lexeme.isCapitalised) || lexemes[at - 1]?.cue === "naming")) add(lexeme, "name");
    else if (cue === "self") add(ME, "self");
    else if (cue === "anyone" || (at === 0 && asksWho)) add(SOMEONE, "aside");
    else if (cue === "filler") add(lexeme, "aside");
    else if (lexeme.term) add(lexeme, at === 0 && wish !== "unsaid" ? "verb" : role);
    // What is asked for ends at the first small word after it.
    else if (words.at(-1)?.role === "object") role = "context";
  }
  const object = asksWho ? undefined : words.findLast((word) => word.role === "object");
  const picks = lexemes.some(({ cue }) => cue === "picking");
  return { wish, words, picks, asksWho, many: opening === "list" || object?.lexeme.isPlural };
}

export function hasRole({ words }: Clause, role: Role): boolean {
  return words.some((word) => word.role === role);
}
