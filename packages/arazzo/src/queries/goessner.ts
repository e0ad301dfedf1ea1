import { JSONPath } from "jsonpath-plus";
import { parsePointer } from "../values/paths.ts";
import { jsonLanguage } from "./json-language.ts";
import { type SelectingLanguage, STRING_LITERAL } from "./language.ts";

function check(query: string): void {
  if (!query.startsWith("$")) throw new SyntaxError('a JSONPath starts with "$"');
  // Even in its safe mode the library would call a value's methods.
  if (/[^\s?[(!&|=<>+*/%,-]\s*\(/.test(query.replace(STRING_LITERAL, "''"))) {
    throw new SyntaxError("a filter cannot call a function");
  }
}

/** The JSONPath of `draft-goessner-dispatch-jsonpath-00`. */
export const goessner: SelectingLanguage = jsonLanguage(check, (query, json) => {
  check(query);
  const options = { path: query, json: json as object, eval: "safe", ignoreEvalErrors: true } as const;
  return ((JSONPath({ ...options, resultType: "pointer" }) ?? []) as string[]).map(parsePointer);
});
