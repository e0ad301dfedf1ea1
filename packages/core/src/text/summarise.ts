import { plainText } from "./plain-text.ts";

/** No more of a text is read, which also bounds the time that its markup can cost. */
const READ_CHARS = 3000;

const SENTENCE_END = /[.!?]["')]?(?=\s)|[。！？]|[^:,](?=\n)/g;
const ABBREVIATION = /(?:^|[\s(])(?:e\.g|i\.e|eg|ie|vs|cf|etc|ex|no|incl|approx|max|min|(?:[a-z]\.)*[a-z]|\d)\.$/i;

export interface Room {
  /** Further sentences are kept while the text stays within this many characters. */
  wanted: number;
  /** Even the first sentence is cut here. */
  most: number;
}

/** The opening sentences of a Markdown or HTML text, as one plain line. */
export function summarise(markup: string, { wanted, most }: Room): string {
  const text = plainText(markup.slice(0, READ_CHARS));
  const kept = text.length <= wanted ? text : text.slice(0, endOfSentences(text, wanted));
  return clip(kept.replaceAll("\n", " "), most);
}

function endOfSentences(text: string, wanted: number): number {
  let end = 0;
  for (const match of text.matchAll(SENTENCE_END)) {
    const next = match.index + match[0].length;
    if (end > 0 && next > wanted) break;
    if (text[next] === "\n" || !ABBREVIATION.test(text.slice(Math.max(0, next - 12), next))) end = next;
  }
  return end || text.length;
}

function clip(text: string, most: number): string {
  if (text.length <= most) return text;
  const lastSpace = text.lastIndexOf(" ", most - 1);
  return `${text.slice(0, lastSpace > most / 2 ? lastSpace : most - 1).replace(/[\uD800-\uDBFF]$/, "")}…`;
}
