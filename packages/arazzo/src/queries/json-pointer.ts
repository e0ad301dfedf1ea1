import { parsePointer, valueAt, withValueAt } from "../values/paths.ts";
import { asJson } from "./json-language.ts";
import type { SelectingLanguage } from "./language.ts";

function select(query: string, context: unknown): unknown[] {
  const found = valueAt(asJson(context), parsePointer(query));
  return found === undefined ? [] : [found];
}

export const jsonPointer: SelectingLanguage = {
  check: parsePointer,
  select,
  test: (query, context) => select(query, context).length > 0,
  replace: (query, payload, value) => withValueAt(asJson(payload), parsePointer(query), value),
};
