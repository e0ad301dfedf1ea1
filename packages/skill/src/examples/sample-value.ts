import { defaultOf, type FlatSchema, inType, literal, unlessBroken } from "@toolweft/core";
import { isObject, type JsonSchema, own, type PlainObject, setOwn, stringifyJson } from "@toolweft/manifest";
import { branchesIn, isFile, propertiesIn, requiredIn, typesIn, valuesIn } from "../fields/keywords.ts";
import type { Schemas } from "../fields/schemas.ts";
import { breaksPattern } from "./pattern-text.ts";
import { FILE, isWithin, placeholderFor } from "./placeholders.ts";

const LONGEST_EXAMPLE = 1500;
const MOST_VALUES = 200;
const MOST_OPTIONAL = 8;
const MOST_ITEMS = 10;
const DEEPEST = 8;

export interface Sampling {
  schemas: Schemas;
  /** False leaves the description's examples and defaults aside. */
  trusting: boolean;
}

/** A value with only what the schema requires: from `examples`, its own example or default, or a placeholder. */
export function sampleValue(name: string, root: FlatSchema, examples: unknown[], sampling: Sampling): unknown {
  const { schemas, trusting } = sampling;
  let left = MOST_VALUES;

  /** A `variation` above 0 is for a later item of a list whose items must differ. */
  function sample(name: string, schema: FlatSchema, given: unknown[], depth: number, variation: number): unknown {
    const takesNotes = trusting && variation === 0;
    const offered = trusting ? [...given, takesNotes ? schema.notes.example : undefined].flatMap(usable) : [];
    const keywords = chosenVariant(schema, offered[0], schemas);
    const fallback = takesNotes ? unlessBroken(() => defaultOf(schema.notes, keywords)) : undefined;
    const hints = [...offered, ...usable(fallback)].flatMap((hint) => fitting(hint, keywords));
    const [type = isObject(hints[0]) ? "object" : "string"] = typesIn(keywords).filter((type) => type !== "null");
    const hasRoom = --left > 0 && depth < DEEPEST;

    // Outside a multipart body, bytes are a string.
    if (isFile(keywords)) return keywords.properties ? FILE : FILE.base64;
    const values = valuesIn(keywords);
    if (values.length > 0)
      return hints[0] ?? (variation === 0 ? values.find(Boolean) : values[variation % values.length]) ?? values[0];
    if (type === "object") return hasRoom ? sampleObject(keywords, hints.filter(isObject), depth, variation) : {};
    if (type !== "array") return hints[0] ?? placeholderFor(name, type, keywords, variation);
    return hasRoom ? sampleList(name, keywords, (hints[0] ?? []) as unknown[], depth) : [];
  }

  function sampleList(name: string, keywords: ListKeywords, listed: unknown[], depth: number): unknown[] {
    const { items, prefixItems = [], minItems = 1, uniqueItems } = keywords;
    if (!items && listed.length > 0) return listed;
    const list: unknown[] = [];
    const isRepeat = (value: unknown): boolean => list.some((other) => stringifyJson(other) === stringifyJson(value));
    while (list.length < Math.min(Math.max(minItems, prefixItems.length), MOST_ITEMS)) {
      const item = prefixItems[list.length] ?? (items || ANYTHING);
      let value = sample(name, item, listed.slice(list.length, list.length + 1), depth + 1, 0);
      for (let variation = 1; uniqueItems && variation < MOST_ITEMS && isRepeat(value); variation++) {
        value = sample(name, item, [], depth + 1, variation);
      }
      list.push(value);
    }
    return list;
  }

  function sampleObject(keywords: JsonSchema, hints: PlainObject[], depth: number, variation: number): PlainObject {
    const properties = new Map(propertiesIn<FlatSchema>(keywords));
    const [shown = {}] = hints;
    if (properties.size === 0 && requiredIn(keywords).length === 0) return shown;
    // An object that requires nothing says more with the fields that have examples than with none.
    const isShown = ([field, { notes }]: [string, FlatSchema]): boolean =>
      hints.length > 0 ? Object.hasOwn(shown, field) : trusting && depth === 0 && notes.example !== undefined;
    const withExamples = () =>
      [...properties]
        .filter(isShown)
        .slice(0, MOST_OPTIONAL)
        .map(([field]) => field);
    const object: PlainObject = {};
    for (const field of requiredIn(keywords).length > 0 ? requiredIn(keywords) : withExamples()) {
      const given = hints.map((hint) => own(hint, field));
      setOwn(object, field, sample(field, properties.get(field) ?? ANYTHING, given, depth + 1, variation));
    }
    return object;
  }

  return sample(name, root, examples, 0, 0);
}

const ANYTHING: FlatSchema = { shape: { keywords: {} }, notes: {} };

interface ListKeywords {
  items?: FlatSchema | false;
  prefixItems?: FlatSchema[];
  minItems?: number;
  uniqueItems?: boolean;
}

/** A plain copy of an example that is short enough to read, and that a shell can hold. */
function usable(example: unknown): unknown[] {
  const value = example === undefined || example === "" ? null : (unlessBroken(() => literal(example)) ?? null);
  if (typeof value === "string")
    return value.length > LONGEST_EXAMPLE || /[^\P{Cc}\n\t]|\p{Cs}/u.test(value) ? [] : [value];
  return value === null ? [] : [value];
}

/** The hint in the schema's type, if the schema takes it. */
function fitting(hint: unknown, keywords: JsonSchema): unknown[] {
  const value = inType(hint, keywords.type);
  const allowed = valuesIn(keywords);
  if (value === undefined || (allowed.length > 0 && !allowed.includes(value))) return [];
  const isOpen = typeof value === "object" && !keywords.properties && !keywords.items;
  if (isOpen && stringifyJson(value).length > LONGEST_EXAMPLE) return [];
  if (typeof value === "number") return isWithin(value, keywords) ? [value] : [];
  const { minLength = 0, maxLength = Infinity } = keywords as Record<string, number>;
  if (typeof value !== "string" || allowed.length > 0) return [value];
  return value.length < minLength || value.length > maxLength || breaksPattern(value, keywords.pattern) ? [] : [value];
}

/** A union as the branch that the example belongs to, else as the most telling, with what all branches share. */
function chosenVariant(schema: FlatSchema, example: unknown, schemas: Schemas, depth = 0): JsonSchema {
  const own = schemas.viewOf(schema);
  const branches = depth < DEEPEST ? branchesIn<FlatSchema>(own) : [];
  if (branches.length === 0) return own;
  const takesExample = (branch: FlatSchema): boolean =>
    schemas
      .summarise([branch])
      .leaves.some(
        (keywords) =>
          fitting(example, keywords)[0] === example &&
          (!isObject(example) || requiredIn(keywords).every((field) => Object.hasOwn(example, field))),
      );
  const chosen = (example !== undefined && branches.find(takesExample)) || mostTelling(branches, schemas);
  const branch = chosenVariant(chosen, example, schemas, depth + 1);
  const properties = [
    ...propertiesIn<FlatSchema>(own),
    ...propertiesIn<FlatSchema>(branch).filter(([field, inner]) => saysMore(field, inner, own)),
  ];
  return {
    ...own,
    ...branch,
    properties: properties.length > 0 ? Object.fromEntries(properties) : undefined,
    required: [...new Set([...requiredIn(own), ...requiredIn(branch)])],
  };
}

/** The first branch that is not null. Where that is any string, a later one may list the strings that are known to work. */
function mostTelling(branches: FlatSchema[], schemas: Schemas): FlatSchema {
  const levelOf = ({ shape }: FlatSchema): JsonSchema => schemas.levelOf(shape);
  const first = branches.find((branch) => levelOf(branch).type !== "null") ?? (branches[0] as FlatSchema);
  const listsStrings = (branch: FlatSchema): boolean =>
    valuesIn(levelOf(branch)).some((value) => typeof value === "string" && value !== "");
  return (levelOf(first).type === "string" && branches.find(listsStrings)) || first;
}

/** A branch may name a shared field only in order to require it. */
const saysMore = (field: string, { shape }: FlatSchema, shared: JsonSchema): boolean =>
  Object.keys(shape.keywords).length > 0 || !Object.hasOwn(shared.properties ?? {}, field);
