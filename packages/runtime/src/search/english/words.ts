import { stemmer } from "stemmer";

const ASCII_WORD = /[A-Z]{2,}s?(?![a-z])|[A-Z]?[a-z]+|[A-Z]/g;
const ANY_WORD = /\p{Lu}{2,}s?(?!\p{Ll})|\p{Lu}?\p{Ll}+|\p{Lu}|[\p{Lo}\p{Lm}]+/gu;
/** Scripts that are written without spaces are matched a character at a time. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/gu;

/** Splits prose and identifiers alike, and keeps the case: `getHTTPStatus` gives `get`, `HTTP` and `Status`. */
export function wordsOf(text: string): string[] {
  if (!/[^\n -~]/.test(text)) return text.match(ASCII_WORD) ?? [];
  return text.normalize("NFKD").replace(/\p{M}/gu, "").replace(UNSPACED, " $& ").match(ANY_WORD) ?? [];
}

export const wordSet = (words: string): ReadonlySet<string> => new Set(words.trim().split(/\s+/));

const STOP_WORDS = wordSet(`
  a about after again also am an and another any anything are as at back be because been before being between both
  but by can could d did do does doing don down each else every everything few for from had has have having he her here
  him his how i if in inside into is it its just ll m many may might mine more most much must need no nor not of off
  on one onto or other our ours out over please re s shall she should so some something somewhere still such t than that
  the their them then there these they this those through to too under until up us ve very via want was we well were
  what when where whether which while who whom whose why will with within would you your
  aren couldn didn doesn hadn hasn haven isn shouldn wasn weren wouldn`);

const IRREGULAR = new Map(
  `people:person children:child indices:index statuses:status aliases:alias analyses:analysis born:birth
  spent:spend sent:send paid:pay made:make built:build sold:sell bought:buy wrote:write written:write ran:run`
    .split(/\s+/)
    .map((pair) => pair.split(":") as [string, string]),
);

/** The stemmer would take a manager for management, and an organization for an organ. */
const DERIVED_NOUN = /^.{4,}(?:er|or|ment|ation|ity)s?$|^settings?$/;

/** The form under which a word is indexed, or undefined for a word that says nothing. */
export function termOf(word: string): string | undefined {
  const lower = word.toLowerCase();
  if (STOP_WORDS.has(lower)) return undefined;
  const regular = IRREGULAR.get(lower) ?? lower.replace(/ities$/, "ity");
  if (DERIVED_NOUN.test(regular)) return regular.replace(/s$/, "");
  return stemmer(regular);
}

export function termsOf(text: string): string[] {
  return wordsOf(text).flatMap((word) => termOf(word) ?? []);
}

export const termSet = (words: string): ReadonlySet<string> => new Set(termsOf(words));

/** What a term shares with its kin: `manag` for `manager` and `management`, `subscri` for `subscription`. */
export function rootOf(term: string): string {
  return stemmer(term).replace(/scri(?:b|pt)$/, "scri");
}

export function isPlural(word: string): boolean {
  return /[^sui]s$|^(?:people|children|everyone)$/i.test(word);
}
