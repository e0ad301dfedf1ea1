import { plainText } from "./plain-text.ts";

/** No more of a text is read, which also bounds the time that its markup can cost. */
const READ_CHARS = 3000;

const SENTENCE_END = /[.!?]["')]?(?=\s)|[。！？]|[^:,](?=\n)/g;
const ABBREVIATION = /(?:^|[\s(])(?:e\.g|i\.e|eg|ie|vs|cf|etc|ex|incl|approx|(?:[a-z]\.)*[a-z])\.$|(?:^|[:.] )\d\.$/i;

/** What a caller needs to know in order to give a valid value. Encoding it is the runtime's job. */
const STATES_A_RULE =
  /\b(must(?! be URL.encoded| be replaced)|required|format|one of|separated|cannot be used|mutually exclusive)\b/i;

export const TOOL_CHARS = 300;
const ARGUMENT_CHARS = 130;
const LONGEST_FIRST_SENTENCE = 1000;

/** The opening sentences of a Markdown or HTML text, as one plain line of at most `most` characters. */
export function summarise(markup: string, most = TOOL_CHARS): string {
  const text = plainText(markup.slice(0, Math.max(READ_CHARS, 2 * most)));
  if (text.length <= most) return text.replaceAll("\n", " ");
  let [kept = "", ...later] = sentencesOf(text);
  for (const sentence of later) {
    if (kept.length + sentence.length >= most) break;
    kept += ` ${sentence}`;
  }
  return clip(kept, most);
}

export function firstSentence(markup: string): string {
  return sentencesOf(plainText(markup.slice(0, READ_CHARS)))[0] ?? "";
}

/** The first sentence of an argument's text, and those later ones that state a rule while there is room. */
export function summariseArgument(markup: string): string {
  let [kept = "", ...later] = sentencesOf(plainText(markup.slice(0, READ_CHARS)));
  for (const sentence of later) {
    if (kept.length + sentence.length < ARGUMENT_CHARS && STATES_A_RULE.test(sentence)) kept += ` ${sentence}`;
  }
  return clip(kept, LONGEST_FIRST_SENTENCE);
}

/** A paragraph's end closes a sentence too, unless it leads into a list. */
function sentencesOf(text: string): string[] {
  const sentences: string[] = [];
  let start = 0;
  const closeAt = (end: number): void => {
    const sentence = text.slice(start, end).trim();
    if (sentence) sentences.push(sentence.replaceAll("\n", " "));
    start = end;
  };
  SENTENCE_END.lastIndex = 0;
  while (SENTENCE_END.test(text)) {
    const end = SENTENCE_END.lastIndex;
    if (text[end] === "\n" || !ABBREVIATION.test(text.slice(Math.max(0, end - 12), end))) closeAt(end);
  }
  closeAt(text.length);
  return sentences;
}

export function clip(text: string, most: number): string {
  if (text.length <= most) return text;
  const lastSpace = text.lastIndexOf(" ", most - 1);
  return `${text.slice(0, lastSpace > most / 2 ? lastSpace : most - 1).replace(/[\uD800-\uDBFF]$/, "")}…`;
}
