import { isObject, type JsonSchema, own, type PlainObject } from "@toolweft/manifest";
import type { Checker, Mismatch } from "./checker.ts";
import { matches } from "./patterns.ts";
import { canonical, type Rule } from "./scalar-rules.ts";

/** The subschemas that one schema has for a field. */
export function fieldSchemas(
  { properties, patternProperties, additionalProperties }: JsonSchema,
  key: string,
): unknown[] {
  const named = own(properties as PlainObject | undefined, key);
  const found: unknown[] = named === undefined ? [] : [named];
  if (isObject(patternProperties)) {
    for (const [pattern, schema] of Object.entries(patternProperties)) if (matches(pattern, key)) found.push(schema);
  }
  return found.length > 0 || additionalProperties === undefined ? found : [additionalProperties];
}

export const itemSchema = ({ prefixItems, items }: JsonSchema, index: number): unknown =>
  (prefixItems as unknown[] | undefined)?.[index] ?? items;

const under = (key: string | number, wrong: Mismatch | undefined): Mismatch | undefined =>
  wrong && { path: [key, ...wrong.path], message: wrong.message };

function firstOf<Item>(items: Iterable<Item>, check: (item: Item) => Mismatch | undefined): Mismatch | undefined {
  for (const item of items) {
    const wrong = check(item);
    if (wrong) return wrong;
  }
  return undefined;
}

const forFields = (value: unknown, check: (key: string, field: unknown) => Mismatch | undefined) =>
  isObject(value) && firstOf(Object.keys(value), (key) => under(key, check(key, value[key])));

const forItems = (value: unknown, check: (index: number, item: unknown) => Mismatch | undefined) =>
  Array.isArray(value) && firstOf(value.keys(), (index) => under(index, check(index, value[index])));

/** Three keywords share the fields between them, and the first one that is there checks for all. */
const fields: Rule = (stated, value, schema, checker) =>
  stated === (schema.properties ?? schema.patternProperties ?? schema.additionalProperties) &&
  forFields(value, (key, field) => firstOf(fieldSchemas(schema, key), (inner) => checker.mismatch(inner, field)));

const items: Rule = (stated, value, schema, checker) =>
  stated === (schema.prefixItems ?? schema.items) &&
  forItems(value, (index, item) => checker.mismatch(itemSchema(schema, index), item));

const lacking = (names: string[], value: PlainObject): Mismatch | undefined =>
  firstOf(names, (name) => (Object.hasOwn(value, name) ? undefined : { path: [name], message: "is required" }));

const size =
  (sizeOf: (value: unknown) => number | undefined, side: "least" | "most", things: string): Rule =>
  (limit: number, value) => {
    const count = sizeOf(value) ?? limit;
    return (side === "least" ? count < limit : count > limit) && `must have at ${side} ${limit} ${things}`;
  };
const itemCount = (value: unknown) => (Array.isArray(value) ? value.length : undefined);
const fieldCount = (value: unknown) => (isObject(value) ? Object.keys(value).length : undefined);

/** The branch that the value got farthest into tells best what to mend. */
function anyOf(branches: unknown[], value: unknown, _: JsonSchema, checker: Checker): Mismatch | undefined {
  if (branches.some((branch) => checker.fits(branch, value))) return undefined;
  const reasons = branches.map((branch) => checker.branchMismatch(branch, value) as Mismatch);
  const [farthest, next] = reasons.sort((a, b) => b.path.length - a.path.length);
  const standsOut = farthest && farthest.path.length > (next?.path.length ?? -1);
  return standsOut ? farthest : { path: [], message: "fits none of its allowed forms" };
}

export const STRUCTURE_RULES: ReadonlyMap<string, Rule> = new Map(
  Object.entries<Rule>({
    $ref: (_, value, schema, checker) => checker.mismatch(checker.target(schema), value),
    allOf: (parts: unknown[], value, _, checker) => firstOf(parts, (part) => checker.branchMismatch(part, value)),
    anyOf,
    oneOf: (branches: unknown[], value, schema, checker) =>
      anyOf(branches, value, schema, checker) ??
      (checker.exact && branches.filter((branch) => checker.fits(branch, value)).length > 1 && "fits several forms"),
    not: (refused: unknown, value, _, checker) => checker.fits(refused, value) && "has a form that is not allowed",
    if: (test: unknown, value, schema, checker) =>
      checker.branchMismatch(checker.fits(test, value) ? schema.then : schema.else, value),

    properties: fields,
    patternProperties: fields,
    additionalProperties: fields,
    required: (names: string[], value) => isObject(value) && lacking(names, value),
    minProperties: size(fieldCount, "least", "fields"),
    maxProperties: size(fieldCount, "most", "fields"),
    propertyNames: (names: unknown, value, _, checker) => forFields(value, (key) => checker.mismatch(names, key)),
    dependentRequired: (needs: Record<string, string[]>, value) =>
      isObject(value) && firstOf(Object.keys(value), (key) => lacking(own(needs, key) ?? [], value)),
    dependentSchemas: (needs: PlainObject, value, _, checker) =>
      isObject(value) && firstOf(Object.keys(value), (key) => checker.branchMismatch(own(needs, key), value)),
    unevaluatedProperties(rest: unknown, value, schema, checker) {
      const all = checker.applying(schema, value);
      const isCovered = (key: string): boolean =>
        all.some((part) => fieldSchemas(part, key).length > 0 || (part !== schema && "unevaluatedProperties" in part));
      return forFields(value, (key, field) => (isCovered(key) ? undefined : checker.mismatch(rest, field)));
    },

    prefixItems: items,
    items,
    minItems: size(itemCount, "least", "items"),
    maxItems: size(itemCount, "most", "items"),
    uniqueItems: (asked: boolean, value) =>
      asked && Array.isArray(value) && new Set(value.map(canonical)).size < value.length && "must not repeat an item",
    contains(wanted: unknown, value, { minContains = 1, maxContains = Infinity }, checker) {
      if (!Array.isArray(value)) return undefined;
      const count = value.filter((item) => checker.fits(wanted, item)).length;
      return (count < Number(minContains) || count > Number(maxContains)) && "has too few or too many of one kind";
    },
    unevaluatedItems(rest: unknown, value, schema, checker) {
      const all = checker.applying(schema, value);
      const covers = (part: JsonSchema, index: number, item: unknown): boolean =>
        itemSchema(part, index) !== undefined ||
        ("contains" in part && checker.fits(part.contains, item)) ||
        (part !== schema && "unevaluatedItems" in part);
      return forItems(value, (index, item) =>
        all.some((part) => covers(part, index, item)) ? undefined : checker.mismatch(rest, item),
      );
    },
  }),
);
