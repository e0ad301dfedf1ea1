import type { ToolDefinition } from "./format.ts";

type Kind = "lower" | "upper" | "digit" | "space" | "mark" | "beyondAscii";

const KANA_PRICE = 0.6;
const HAN_PRICE = 0.76;
const TRADITIONAL_HAN_PRICE = 1.02;
/** Unicode sorts Han by radical. Simplified Chinese has other forms of these: speech, shell, cart, metal and gate. */
const TRADITIONAL_FORM = /[\u8a02-\u8b65\u8c9d-\u8d1c\u8eca-\u8f65\u91d2-\u9484\u9580-\u95e7]/;
/** One such form makes so many of the next Han characters count as traditional. */
const TRADITIONAL_REACH = 40;

/** What a UTF-16 unit costs below each code. A script that the vocabulary barely knows is spelt in bytes. */
const SCRIPT_PRICES: [below: number, price: number][] = [
  [0x700, 0.4], // Latin, Greek, Cyrillic, Armenian, Hebrew, Arabic
  [0x900, 2],
  [0xe80, 0.45], // Indic scripts, Thai
  [0x1000, 1.8], // Lao, Tibetan
  [0x1100, 0.45], // Myanmar, Georgian
  [0x13a0, 2.25], // Ethiopic
  [0x1780, 3],
  [0x1800, 0.65], // Khmer
  [0x1e00, 3],
  [0x2070, 0.6], // Vietnamese, punctuation
  [0x3000, 1.3], // Symbols
  [0x3100, KANA_PRICE],
  [0x4e00, 2.5],
  [0xa000, HAN_PRICE],
  [0xac00, 3],
  [0xd800, 0.68], // Hangul
  [0xe000, 1.1], // Half an emoji
  [0xfe00, 2],
];

/**
 * An estimate of the o200k tokens in a text. It splits the text as the tokeniser does, and prices each piece by its
 * form. The prices are a least-squares fit to tool lists, API descriptions and JSON responses.
 */
export function estimateTokens(text: string): number {
  let tokens = 0;
  let before: Kind = "space";
  let run = 0;
  const scriptPrice = scriptPricer();
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    const kind = kindOf(code);
    const place = kind === before ? run + 1 : 1;
    if (kind === "beyondAscii") tokens += scriptPrice(code);
    else tokens += kind === "lower" || kind === "upper" ? letterPrice(kind, before, run) : otherPrice(kind, place);
    before = kind;
    run = place;
  }
  return Math.ceil(tokens);
}

/** What listing a tool costs a model: its name, description and input schema. */
export function estimateToolTokens({ name, description, inputSchema }: ToolDefinition): number {
  return estimateTokens(JSON.stringify({ name, description, inputSchema }));
}

function kindOf(code: number): Kind {
  if (code >= 97 && code <= 122) return "lower";
  if (code >= 65 && code <= 90) return "upper";
  if (code >= 48 && code <= 57) return "digit";
  if (code <= 32) return "space";
  return code < 128 ? "mark" : "beyondAscii";
}

/** For the characters of one text, in their order. */
function scriptPricer(): (code: number) => number {
  let traditional = 0;
  return (code) => {
    const price = SCRIPT_PRICES.find(([below]) => code < below)?.[1] ?? 1;
    // Japanese has these forms too, at the usual price. Kana follow the CJK punctuation.
    if (price === KANA_PRICE && code > 0x3040) traditional = 0;
    if (price !== HAN_PRICE) return price;
    if (TRADITIONAL_FORM.test(String.fromCharCode(code))) traditional = TRADITIONAL_REACH;
    return traditional-- > 0 ? TRADITIONAL_HAN_PRICE : price;
  };
}

/** `run` counts the characters of the kind `before` that lead up to the letter. */
function letterPrice(kind: Kind, before: Kind, run: number): number {
  // Quick changes of kind mark an id or base64, which the vocabulary knows little of.
  if (before === "digit") return 1.55;
  if (before === "lower" && kind === "upper") return run < 3 ? 1.55 : 1.2;
  if (before === "lower") return run >= 8 ? 0.2 : 0;
  if (before === "upper") return kind === "upper" ? 0.2 : 0;
  // A lone mark, as in `_id`, often shares the word's token.
  return before === "mark" && run === 1 ? 0.4 : 0.95;
}

/** `place` is the character's position in a run of its kind, from 1. */
function otherPrice(kind: Kind, place: number): number {
  if (kind === "mark") return place === 1 ? 1.1 : place > 3 ? 0.15 : 0;
  if (kind === "digit") return place % 3 === 1 ? 0.9 : 0;
  // One space joins the next word, and a run of any length is about one token.
  return place === 2 ? 1.4 : place % 64 === 0 ? 1 : 0;
}
