import type { JsonSchema } from "@toolweft/manifest";
import { asList } from "../loose.ts";
import type { FlatSchema, SourceSchema } from "./flat-schema.ts";
import { propertiesOf } from "./subschemas.ts";
import { statedType } from "./types.ts";
import { allowsType, valueKey } from "./values.ts";

/** Branches are compared in pairs, and then the fields that they require. */
const MOST_BRANCHES = 20;
const MOST_FIELDS = 100;

/** The keywords that say nothing against the plainest value of another branch, or that are compared apart. */
const HARMLESS = ["type", "properties", "required", "additionalProperties"];

/**
 * A `oneOf` becomes `anyOf` where the plainest value of one branch meets another too. Its author meant "either", and a
 * host that checks arguments would refuse that value. A `oneOf` that means "not both" stays.
 */
export function withOverlapsAllowed(keywords: JsonSchema, read: (source: SourceSchema) => FlatSchema): JsonSchema {
  if (!keywords.oneOf || keywords.anyOf || asList(keywords.oneOf).length > MOST_BRANCHES) return keywords;
  const keywordsOf = (source: SourceSchema): JsonSchema => read(source).shape.keywords;

  function takesPlainValueOf(wide: JsonSchema, narrow: JsonSchema, isField = false): boolean {
    if (wide === narrow) return true;
    const [wideTypes, narrowTypes] = [asList(statedType(wide, read)), asList(statedType(narrow, read)) as string[]];
    if (wideTypes.length > 0 && !narrowTypes.some((type) => allowsType(wideTypes, type))) return false;
    if (!Object.keys(wide).every((keyword) => isMet(keyword, wide, narrow))) return false;

    const given = asList(narrow.required) as string[];
    if (given.length > MOST_FIELDS || !asList(wide.required).every((name) => given.includes(name as string)))
      return false;
    return given.every((name) => {
      if (!Object.hasOwn(propertiesOf(wide), name)) return wide.additionalProperties !== false;
      const [mine, theirs] = [keywordsOf(propertiesOf(wide)[name]), keywordsOf(propertiesOf(narrow)[name])];
      return isField ? mine === theirs : takesPlainValueOf(mine, theirs, true);
    });
  }

  const { oneOf, ...others } = keywords;
  const branches = asList(oneOf).map(keywordsOf);
  const overlaps = branches.some((wide, at) =>
    branches.some((narrow, other) => at !== other && takesPlainValueOf(wide, narrow)),
  );
  return overlaps ? { ...others, anyOf: oneOf } : keywords;
}

function isMet(keyword: string, wide: JsonSchema, narrow: JsonSchema): boolean {
  if (HARMLESS.includes(keyword) || wide[keyword] === narrow[keyword]) return true;
  if (keyword !== "enum") return false;
  const allowed = new Set(asList(wide.enum).map(valueKey));
  return asList(narrow.enum).some((value) => allowed.has(valueKey(value)));
}
