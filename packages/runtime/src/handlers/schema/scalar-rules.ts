import { isObject, type JsonSchema, stringifyJson } from "@toolweft/manifest";
import { listChoices } from "../../arguments/explain.ts";
import { jsonTypeOf } from "../../arguments/schema-view.ts";
import type { Checker, Mismatch } from "./checker.ts";
import { matches } from "./patterns.ts";

/** Gives what is wrong, or nothing. `stated` is the keyword's value. */
export type Rule = (
  stated: never,
  value: unknown,
  schema: JsonSchema,
  checker: Checker,
) => Mismatch | string | false | undefined;

/** Only these integers may lie beyond 2^53, as a bigint. */
export const isLongInteger = ({ format }: JsonSchema): boolean => format === "int64" || format === "uint64";

/** The same text for equal JSON values. */
export function canonical(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(canonical)}]`;
  if (!isObject(value)) return stringifyJson(value);
  const keys = Object.keys(value).sort();
  return `{${keys.map((key) => `${JSON.stringify(key)}:${canonical(value[key])}`)}}`;
}

const isSame = (a: unknown, b: unknown): boolean => a === b || (typeof a === "object" && canonical(a) === canonical(b));

function checkType(stated: string | string[], value: unknown, schema: JsonSchema): string | undefined {
  const types = typeof stated === "string" ? [stated] : stated;
  if (types.includes(jsonTypeOf(value))) return undefined;
  if (types.includes("integer") && Number.isInteger(value)) return undefined;
  if (types.includes("integer") && typeof value === "bigint") {
    return isLongInteger(schema) ? undefined : "is too large for an integer that is no int64";
  }
  return `must be of type ${types.join(" or ")}`;
}

const bound =
  (holds: (value: number, limit: number) => boolean, words: string): Rule =>
  (limit: number, value) =>
    jsonTypeOf(value) === "number" && !holds(Number(value), limit) && `must be ${words} ${limit}`;

// Binary fractions make 19.99 no exact multiple of 0.01.
const isMultiple = (value: number, step: number): boolean =>
  Math.abs(value / step - Math.round(value / step)) <= Number.EPSILON * 4 * Math.abs(value / step);

/** JSON Schema counts code points. */
const lengthOf = (text: string): number => text.replace(/[\u{10000}-\u{10ffff}]/gu, "_").length;

export const SCALAR_RULES: ReadonlyMap<string, Rule> = new Map(
  Object.entries<Rule>({
    type: checkType,
    const: (only: unknown, value) => !isSame(only, value) && `must be ${JSON.stringify(only)}`,
    enum: (choices: unknown[], value) =>
      !choices.some((choice) => isSame(choice, value)) && `must be one of ${listChoices(choices)}`,
    minimum: bound((value, limit) => value >= limit, "at least"),
    maximum: bound((value, limit) => value <= limit, "at most"),
    exclusiveMinimum: bound((value, limit) => value > limit, "above"),
    exclusiveMaximum: bound((value, limit) => value < limit, "below"),
    multipleOf: bound(isMultiple, "a multiple of"),
    minLength: (least: number, value) =>
      typeof value === "string" && lengthOf(value) < least && `must have at least ${least} characters`,
    maxLength: (most: number, value) =>
      typeof value === "string" && lengthOf(value) > most && `must have at most ${most} characters`,
    // A text that is too long is refused for that, and not searched first.
    pattern: (pattern: string, value, { maxLength = Infinity }) =>
      typeof value === "string" &&
      value.length <= 2 * Number(maxLength) &&
      !matches(pattern, value) &&
      `must match the pattern ${pattern}`,
  }),
);
