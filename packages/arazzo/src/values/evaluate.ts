import {
  type FlowReference,
  type FlowValue,
  messageOf,
  type PlainObject,
  setOwn,
  type TemplatePart,
} from "@toolweft/manifest";
import { MAX_TEMPLATE_LENGTH } from "../limits.ts";
import { type Languages, selectingLanguageOf } from "../queries/languages.ts";
import { queryText } from "../queries/query-text.ts";
import { readRequest, readResponse, type StepExchange } from "./observation.ts";
import { valueAt } from "./paths.ts";
import { count, textOf } from "./text.ts";

/** What expressions can see. */
export interface Scope {
  inputs: PlainObject;
  /** Outputs by step id. */
  steps: Record<string, PlainObject>;
  workflows: Record<string, { inputs: PlainObject; outputs?: PlainObject }>;
  /** What the current attempt gave. Its criteria and actions see it, and later steps only if it succeeds. */
  attempt?: { stepId: string; outputs: PlainObject };
  /** Of the workflow that the current step called. */
  outputs?: PlainObject;
  exchange?: StepExchange;
  languages: Languages;
}

/** Undefined stands for an absent value. What a reference finds is data, and is never evaluated in turn. */
export function evaluate(value: FlowValue, scope: Scope): unknown {
  switch (value.kind) {
    case "literal":
      return value.value;
    case "bigint":
      return BigInt(value.digits);
    case "reference":
      return resolve(value, scope);
    case "template":
      return fill(value.parts, (part) => evaluate(part, scope));
    case "array":
      return value.items.map((item) => evaluate(item, scope)).filter((item) => item !== undefined);
    case "object":
      return evaluateFields(
        value.fields.map(({ key, value }) => [typeof key === "string" ? key : evaluate(key, scope), value]),
        scope,
      );
    case "selector":
      return select(value, scope);
  }
}

/** The absent ones are left out. */
export function evaluateAll(values: Record<string, FlowValue>, scope: Scope): PlainObject {
  return evaluateFields(Object.entries(values), scope);
}

function evaluateFields(fields: [unknown, FlowValue][], scope: Scope): PlainObject {
  const object: PlainObject = {};
  for (const [key, field] of fields) {
    const value = evaluate(field, scope);
    if (key !== undefined && value !== undefined) setOwn<unknown>(object, textOf(key), value);
  }
  return object;
}

function resolve({ from, path }: FlowReference, scope: Scope): unknown {
  const { exchange, attempt } = scope;
  switch (from) {
    case "url":
    case "method":
      return exchange?.request?.[from];
    case "statusCode":
      return exchange?.response?.status ?? null;
    case "request":
      return exchange && readRequest(exchange, path);
    case "response":
      return exchange && readResponse(exchange, path);
    case "steps":
      return attempt && attempt.stepId === path[0]
        ? valueAt(attempt.outputs, path.slice(1))
        : valueAt(scope.steps, path);
    default:
      return valueAt(scope[from], path);
  }
}

/** A template's text, which is absent when one of its values is. */
export function fill(
  parts: readonly TemplatePart[],
  valueOfPart: (part: FlowValue) => unknown,
  escapeText: (text: string, before: string) => string = (text) => text,
): string | undefined {
  let text = "";
  for (const part of parts) {
    const value = typeof part === "string" ? part : valueOfPart(part);
    if (value === undefined) return undefined;
    text += typeof part === "string" ? part : escapeText(textOf(value), text);
    if (text.length > MAX_TEMPLATE_LENGTH) {
      throw new Error(`A template grew beyond the limit of ${count(MAX_TEMPLATE_LENGTH)} characters.`);
    }
  }
  return text;
}

function select({ context, query }: FlowValue & { kind: "selector" }, scope: Scope): unknown {
  const data = evaluate(context, scope);
  if (data === undefined || data === null) return undefined;
  const text = queryText(query, (part) => evaluate(part, scope));
  try {
    const found = selectingLanguageOf(query, scope.languages).select(text, data);
    return found.length > 1 ? found : found[0];
  } catch (error) {
    throw new Error(`The selector ${text} failed: ${messageOf(error)}`);
  }
}
