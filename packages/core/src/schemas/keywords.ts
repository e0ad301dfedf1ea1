import { isObject, type JsonSchema, own, type PlainObject, setOwn } from "@toolweft/manifest";
import { asFlag, asList, asObject, asText, asTexts } from "../loose.ts";
import type { Notes } from "./flat-schema.ts";
import { namesFormat, usablePattern } from "./patterns.ts";
import { asNumber, literal, typeKeyword } from "./values.ts";

const TYPES: Record<string, string> = Object.fromEntries(
  Object.entries({
    string: "string str text file binary byte date date-time datetime uuid",
    integer: "integer int int32 int64 long",
    number: "number float double decimal",
    boolean: "boolean bool",
    array: "array list",
    object: "object map dict",
    null: "null",
  }).flatMap(([type, spellings]) => spellings.split(" ").map((spelling) => [spelling, type])),
);

type Repair = (value: unknown) => unknown;

const text: Repair = (value) => (typeof value === "string" && value !== "" ? value : undefined);
const count: Repair = (value) => {
  const number = asNumber(value);
  return number !== undefined && number >= 0 ? Math.floor(number) : undefined;
};
const leastCount: Repair = (value) => count(value) || undefined;
const schema: Repair = (value) => (isObject(value) || value === false ? value : undefined);
const restricting: Repair = (value) => (isObject(value) && Object.keys(value).length === 0 ? undefined : schema(value));
const list: Repair = (value) => (asList(value).length > 0 ? asList(value) : undefined);
const map: Repair = (value) => (isObject(value) && Object.keys(value).length > 0 ? value : undefined);

/** Each keyword that is kept, with what makes its value valid. Undefined drops it. */
const REPAIRS = new Map<string, Repair>(
  Object.entries({
    type: (value) =>
      Array.isArray(value) ? typeKeyword(value.flatMap((type) => typeNamed(type) ?? [])) : typeNamed(value ?? ""),
    format: text,
    enum: (value) => (Array.isArray(value) && value.length > 0 ? value.map(literal) : undefined),
    const: literal,
    pattern: (value) => (typeof value === "string" && value !== "" ? usablePattern(value) : undefined),
    contentEncoding: text,
    contentMediaType: text,
    minimum: asNumber,
    maximum: asNumber,
    multipleOf: (value) => ((asNumber(value) ?? 0) > 0 ? asNumber(value) : undefined),
    minLength: leastCount,
    maxLength: count,
    minItems: leastCount,
    maxItems: count,
    minContains: count,
    maxContains: count,
    minProperties: leastCount,
    maxProperties: count,
    uniqueItems: (value) => asFlag(value) || undefined,
    required: (value) => (Array.isArray(value) ? list([...new Set(asTexts(value))]) : undefined),
    properties: map,
    dependentSchemas: map,
    additionalProperties: (value) => restricting(asFlag(value) ?? value),
    unevaluatedProperties: restricting,
    propertyNames: restricting,
    items: (value) => (typeof value === "string" ? value : schema(value)),
    prefixItems: list,
    unevaluatedItems: restricting,
    contains: schema,
    contentSchema: restricting,
    anyOf: list,
    oneOf: list,
    not: schema,
    if: schema,
    // biome-ignore lint/suspicious/noThenProperty: it is JSON Schema's keyword
    then: schema,
    else: schema,
  } satisfies Record<string, Repair>),
);

export function typeNamed(name: unknown): string | undefined {
  return name === null ? "null" : own(TYPES, asText(name)?.toLowerCase() ?? "");
}

/** The constraints that a schema itself states, in valid 2020-12. `$ref` and `allOf` are the caller's. */
export function ownKeywords(source: PlainObject): JsonSchema {
  const keywords: JsonSchema = {};
  for (const keyword in source) {
    const written = source[keyword];
    const value = written === undefined ? undefined : REPAIRS.get(keyword)?.(written);
    if (value !== undefined) keywords[keyword] = value;
  }
  if (keywords.pattern && namesFormat(keywords.pattern as string)) {
    keywords.format ??= keywords.pattern;
    delete keywords.pattern;
  }
  if (source.type === "file") keywords.format = "binary";
  if (Array.isArray(source.items)) readTuple(source.items, source.additionalItems, keywords);
  if (keywords.type === "array" && keywords.enum) lowerEnum(keywords);
  if (keywords.properties) hoistRequired(keywords);
  // Beside declared fields, it tells the flat layout and strict hosts that further ones are meant.
  if (keywords.properties && source.additionalProperties) keywords.additionalProperties ??= {};
  if (source.patternProperties) readPatternProperties(asObject(source.patternProperties), keywords);
  if (source.dependencies ?? source.dependentRequired) readDependencies(source, keywords);
  if (source.exclusiveMinimum !== undefined) readExclusive(source, "minimum", "exclusiveMinimum", keywords);
  if (source.exclusiveMaximum !== undefined) readExclusive(source, "maximum", "exclusiveMaximum", keywords);
  if (keywords.type === "integer") nameInt64Range(keywords);
  return keywords;
}

export function ownNotes(source: PlainObject): Notes {
  const notes: Notes = {};
  // A title of one word is a name for code generators.
  const description = asText(source.description) ?? (asText(source.title)?.includes(" ") ? asText(source.title) : "");
  if (description) notes.description = description;
  if (source.default !== undefined) notes.default = source.default;
  const example = source.example ?? (Array.isArray(source.examples) ? source.examples[0] : undefined);
  if (example !== undefined) notes.example = example;
  if (asFlag(source.nullable ?? source["x-nullable"])) notes.nullable = true;
  if (asFlag(source.deprecated)) notes.deprecated = true;
  if (source.readOnly !== undefined) notes.readOnly = asFlag(source.readOnly);
  if (source.writeOnly !== undefined) notes.writeOnly = asFlag(source.writeOnly);
  if (isObject(source.xml)) {
    if (source.xml.name) notes.xmlName = asText(source.xml.name);
    if (source.xml.wrapped !== undefined) notes.xmlWrapped = asFlag(source.xml.wrapped);
  }
  const further = source.additionalProperties ?? source.unevaluatedProperties;
  if (further === true || (isObject(further) && Object.keys(further).length === 0)) notes.open = true;
  return notes;
}

/** Draft 4's list of `items`. Authors who list one schema mean it for every item. */
function readTuple(items: unknown[], rest: unknown, keywords: JsonSchema): void {
  if (items.length === 1 && rest === undefined) keywords.items = items[0];
  else if (items.length > 0) keywords.prefixItems = items;
  if (items.length > 0 && restricting(rest) !== undefined) keywords.items = rest;
}

/** Authors who give a list an `enum` of single values mean it for the items. */
function lowerEnum(keywords: JsonSchema): void {
  const values = asList(keywords.enum);
  if (values.some(Array.isArray) || keywords.prefixItems) return;
  keywords.items = { allOf: [{ enum: values.filter((value) => value !== null) }, keywords.items ?? true] };
  delete keywords.enum;
}

/** Draft 3 and many authors write `required: true` on the property. */
function hoistRequired(keywords: JsonSchema): void {
  const properties = keywords.properties as PlainObject;
  const marked = Object.keys(properties).filter((name) => asObject(properties[name]).required === true);
  if (marked.length > 0) keywords.required = [...new Set([...asList(keywords.required), ...marked])];
}

function readPatternProperties(written: PlainObject, keywords: JsonSchema): void {
  const usable: PlainObject = {};
  for (const [pattern, subschema] of Object.entries(written)) {
    const repaired = usablePattern(pattern);
    // Without its pattern, a property that the API takes would count as an additional one.
    if (repaired === undefined) delete keywords.additionalProperties;
    else setOwn(usable, repaired, subschema);
  }
  if (map(usable)) keywords.patternProperties = usable;
}

function readDependencies({ dependencies, dependentRequired }: PlainObject, keywords: JsonSchema): void {
  for (const [name, needs] of Object.entries({ ...asObject(dependencies), ...asObject(dependentRequired) })) {
    const keyword = isObject(needs) ? "dependentSchemas" : "dependentRequired";
    keywords[keyword] = {
      ...asObject(keywords[keyword]),
      [name]: isObject(needs) ? needs : [...new Set(asTexts(needs))],
    };
  }
}

function readExclusive(source: PlainObject, inclusive: string, exclusive: string, keywords: JsonSchema): void {
  const isFlag = asFlag(source[exclusive]) === true;
  const bound = asNumber(source[isFlag ? inclusive : exclusive]);
  if (bound === undefined) return;
  if (isFlag) delete keywords[inclusive];
  // Beyond 2^53 a value just inside the bound rounds onto it.
  keywords[Math.abs(bound) > Number.MAX_SAFE_INTEGER ? inclusive : exclusive] = bound;
}

/** JSON would round the ends of int64's range, which its format states exactly. */
function nameInt64Range(keywords: JsonSchema): void {
  for (const bound of ["minimum", "maximum"]) {
    if (Math.abs(keywords[bound] as number) !== 2 ** 63) continue;
    delete keywords[bound];
    keywords.format = "int64";
  }
}
