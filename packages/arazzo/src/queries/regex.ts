import { RE2JS } from "re2js";
import { MAX_REGEX_LENGTH, MAX_REGEX_WORK } from "../limits.ts";
import { count, textOf } from "../values/text.ts";
import { compiledOnce, type Language } from "./language.ts";
import { splitLookaheads } from "./lookaheads.ts";

export type PatternFor = (pattern: string, text: string) => RE2JS;

const compile = compiledOnce((pattern) => {
  if (pattern.length > MAX_REGEX_LENGTH) {
    throw new SyntaxError(`the pattern is longer than the limit of ${count(MAX_REGEX_LENGTH)} characters`);
  }
  try {
    return RE2JS.compile(RE2JS.translateRegExp(pattern), /\(\?<[=!]/.test(pattern) ? RE2JS.LOOKBEHINDS : 0);
  } catch (error) {
    if (!/\(\?[=!]|\\[1-9k]/.test(pattern)) throw error;
    throw new SyntaxError(
      'patterns run in linear time: no backreference, and lookahead only right after a leading "^"',
    );
  }
});

/** The compiled pattern, if running it over the text stays within the limit. */
export const patternFor: PatternFor = (pattern, text) => {
  const compiled = compile(pattern);
  if (compiled.programSize() * text.length > MAX_REGEX_WORK) {
    throw new Error(`the pattern's size times the text's length is over the limit of ${count(MAX_REGEX_WORK)}`);
  }
  return compiled;
};

export const regex: Language = {
  check(query) {
    for (const { pattern } of splitLookaheads(query)) compile(pattern);
  },
  test(query, context) {
    const text = textOf(context);
    return splitLookaheads(query).every(({ pattern, mustMatch }) => patternFor(pattern, text).test(text) === mustMatch);
  },
};
