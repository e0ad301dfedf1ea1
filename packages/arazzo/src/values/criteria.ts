import {
  type CriterionResult,
  type FlowCondition,
  type FlowCriterion,
  type FlowValue,
  messageOf,
  type PlainObject,
  setOwn,
  tokensOf,
} from "@toolweft/manifest";
import { languageOf } from "../queries/languages.ts";
import { queryText } from "../queries/query-text.ts";
import { compare } from "./compare.ts";
import { evaluate, type Scope } from "./evaluate.ts";

type Read = (value: FlowValue) => unknown;

/** An evaluation error fails the criterion, and is part of its result. */
export function judge(criterion: FlowCriterion, scope: Scope): CriterionResult {
  const values: PlainObject = {};
  const read: Read = (value) => {
    const found = operand(value, scope, criterion.kind === "simple") ?? null;
    if (value.kind === "reference") setOwn<unknown>(values, value.text, found);
    return found;
  };
  try {
    const passed = criterion.kind === "simple" ? resultOf(criterion.condition, read) : matches(criterion, read, scope);
    return { condition: criterion.text, passed: Boolean(passed), values };
  } catch (error) {
    return { condition: criterion.text, passed: false, values, error: messageOf(error) };
  }
}

const DEREFERENCE = /\.|\[(?=\d+\])|\](?<=\[\d+\])/;

/** In a simple condition `.name` and `[0]` may follow a pointer, unless the data has a key that is spelled so. */
function operand(value: FlowValue, scope: Scope, isSimple: boolean): unknown {
  const found = evaluate(value, scope);
  if (found !== undefined || !isSimple || value.kind !== "reference" || !value.text.includes("#")) return found;
  const start = value.path.length - tokensOf(value.text.slice(value.text.indexOf("#"))).length;
  const keys = value.path.slice(start).flatMap((token) => token.split(DEREFERENCE).filter((key) => key || !token));
  return evaluate({ ...value, path: [...value.path.slice(0, start), ...keys] }, scope);
}

function resultOf(condition: FlowCondition, read: Read): unknown {
  switch (condition.kind) {
    case "value":
      return read(condition.value);
    case "not":
      return !resultOf(condition.operand, read);
    case "and":
      return condition.operands.every((operand) => resultOf(operand, read));
    case "or":
      return condition.operands.some((operand) => resultOf(operand, read));
    case "compare":
      return compare(condition.operator, resultOf(condition.left, read), resultOf(condition.right, read));
  }
}

function matches({ context, query }: FlowCriterion & { kind: "query" }, read: Read, scope: Scope): boolean {
  const data = read(context);
  if (data === null) return false;
  const isWholeBody = context.kind === "reference" && context.from === "response" && context.path.join("/") === "body";
  const searchesText = query.language === "regex" && isWholeBody && typeof data === "object";
  const subject = (searchesText && scope.exchange?.response?.text) || data;
  return languageOf(query, scope.languages).test(queryText(query, read), subject);
}
