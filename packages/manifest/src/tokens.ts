import type { ToolDefinition } from "./format.ts";

type Kind = "lower" | "upper" | "digit" | "space" | "mark" | "alphabetic" | "ideographic";

/**
 * An estimate of the o200k tokens in a text. It splits the text as the tokeniser does, and prices each piece by its
 * form. The prices are a least-squares fit to tool lists, API descriptions and JSON responses.
 */
export function estimateTokens(text: string): number {
  let tokens = 0;
  let before: Kind = "space";
  let run = 0;
  for (let index = 0; index < text.length; index++) {
    const kind = kindOf(text.charCodeAt(index));
    const place = kind === before ? run + 1 : 1;
    tokens += kind === "lower" || kind === "upper" ? letterPrice(kind, before, run) : otherPrice(kind, place);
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
  if (code < 128) return "mark";
  return code < 0x800 ? "alphabetic" : "ideographic";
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
  if (kind === "space") return place === 2 ? 1.4 : place % 64 === 0 ? 1 : 0;
  return kind === "alphabetic" ? 0.25 : 0.4;
}
