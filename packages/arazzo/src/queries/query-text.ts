import { type FlowQuery, type FlowValue, type QueryLanguage, toPointer } from "@toolweft/manifest";
import { textOf } from "../values/text.ts";

const NUMBER = /^-?\d+(?:\.\d+)?(?:e[+-]?\d+)?$/i;
const NAME = /^[\p{L}_][\p{L}\p{N}_-]*$/u;

/** A query with its embedded values written in, so that a value cannot change what the query asks. */
export function queryText({ language, parts }: FlowQuery, evaluate: (value: FlowValue) => unknown): string {
  let text = "";
  for (const part of parts) text += typeof part === "string" ? part : embed(evaluate(part) ?? null, text, language);
  return text;
}

function embed(value: unknown, before: string, language: QueryLanguage): string {
  const text = textOf(value);
  if (language === "regex") return text; // The specification lets a value be a pattern.
  if (language === "jsonpointer") return toPointer(text).slice(1);

  const quote = openQuote(before, language);
  if (quote) return escaped(text, quote, language);
  if (typeof value === "boolean" && language === "xpath") return `${value}()`;
  const isKeyword = value === null || typeof value === "boolean";
  const isName = /[./@:]$/.test(before) && NAME.test(text);
  return isKeyword || isName || NUMBER.test(text) ? text : `"${escaped(text, '"', language)}"`;
}

function openQuote(text: string, language: QueryLanguage): string | undefined {
  let quote: string | undefined;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (quote && character === "\\" && language !== "xpath") at++;
    else if (character === quote) quote = undefined;
    else if (!quote && (character === '"' || character === "'")) quote = character;
  }
  return quote;
}

function escaped(text: string, quote: string, language: QueryLanguage): string {
  if (language === "xpath") return text.replaceAll(quote, quote + quote);
  // This dialect's parser splits a path at punctuation, even inside a string.
  if (language === "goessner" && /['"\\;[\]()]/.test(text)) {
    throw new Error("the Goessner dialect cannot take a value with quotes, brackets or semicolons");
  }
  const inJson = JSON.stringify(text).slice(1, -1);
  return quote === '"' ? inJson : inJson.replaceAll('\\"', '"').replaceAll("'", "\\'");
}
