import { compact, type ErrorCondition } from "@toolweft/manifest";
import { compileFilter, type Subject } from "./filters.ts";
import type { Curation, ToolSettings } from "./options.ts";

/** What all the layers of options say of one tool. */
export interface Settings extends Omit<ToolSettings, "hints" | "extras" | "redact" | "errorWhen"> {
  hints: NonNullable<ToolSettings["hints"]>[];
  extras: NonNullable<ToolSettings["extras"]>[];
  redact: string[];
  errorWhen: ErrorCondition[];
  /** The layers themselves, weakest first. */
  layers: ToolSettings[];
}

/** `scopes` are the options for all APIs, and then one API's own. Their rules come after both. */
export function settingsFrom(scopes: Curation[]): (subject: Subject) => Settings {
  const shared = merged(scopes);
  const rules = scopes
    .flatMap(({ operations = [] }) => operations)
    .map((rule) => ({ rule, matches: compileFilter(rule.match) }));
  if (rules.length === 0) return () => shared;
  return (subject) => merged([...scopes, ...rules.filter(({ matches }) => matches(subject)).map(({ rule }) => rule)]);
}

function merged(layers: ToolSettings[]): Settings {
  const conditions = layers.flatMap(({ errorWhen }) => errorWhen ?? []);
  const caps = layers.flatMap(({ limitCap }) => limitCap ?? []);
  return {
    ...Object.assign({}, ...layers.map(compact)),
    limitCap: caps.length > 0 ? Math.min(...caps) : undefined,
    hints: layers.flatMap(({ hints = {} }) => (Object.keys(hints).length > 0 ? hints : [])),
    extras: layers.flatMap(({ extras }) => extras ?? []),
    redact: [...new Set(layers.flatMap(({ redact }) => redact ?? []).map((path) => asJsonPath(path, "$..")))],
    errorWhen: conditions
      .map((condition) => (typeof condition === "string" ? { path: condition } : condition))
      .map((condition) => ({ ...condition, path: asJsonPath(condition.path, "$") })),
    layers,
  };
}

/** `owner.email` and `items[*].id` are short for queries that begin with `start`. */
export function asJsonPath(path: string, start: "$" | "$.."): string {
  if (/^\$($|[.[])/.test(path)) return path;
  const steps = path.match(/\[[^\]]*\]?|[^.[]+/g) ?? [];
  return (
    start + steps.map((step) => (step[0] === "[" ? step : `[${step === "*" ? step : JSON.stringify(step)}]`)).join("")
  );
}
