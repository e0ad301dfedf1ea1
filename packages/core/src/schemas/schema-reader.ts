import {
  isObject,
  type JsonSchema,
  once,
  type PlainObject,
  percentDecoded,
  ToolweftError,
  tokensOf,
} from "@toolweft/manifest";
import type { References } from "../api/references.ts";
import { LIMITS } from "../limits.ts";
import { asList, asObject, asText } from "../loose.ts";
import { conjunctions } from "./conjunctions.ts";
import type { Discriminator, FlatSchema, SchemaReader, Shape, SourceSchema } from "./flat-schema.ts";
import { ownKeywords, ownNotes, typeNamed } from "./keywords.ts";
import { mergeKeywords } from "./merge.ts";
import { UNIONS } from "./subschemas.ts";
import { subtypeReader } from "./subtypes.ts";

const ANYTHING: FlatSchema = { shape: { keywords: {} }, notes: {} };
const NOTHING: FlatSchema = { shape: { keywords: { not: {} } }, notes: {} };

export function schemaReader(references: References, named: PlainObject): SchemaReader {
  const known = new Map<SourceSchema, FlatSchema>();
  const open = new Set<SourceSchema>();
  const names = once(() => new Map(Object.entries(named).map(([name, source]) => [source, name])));
  const bothWithin = conjunctions();

  function read(source: SourceSchema): FlatSchema {
    const cached = known.get(source);
    if (cached) return cached;
    if (source === false) return NOTHING;
    if (!(isObject(source) || typeNamed(source ?? ""))) return ANYTHING;
    const fields = isObject(source) ? source : { type: source };
    const hasMembers = fields.$ref !== undefined || fields.allOf || fields.oneOf || fields.anyOf;
    // A schema that is a member of itself adds nothing to itself.
    if (hasMembers && open.has(source)) return ANYTHING;
    const flat = hasMembers ? withinLimit(fields) : ownLevel(fields);
    const name = flat.definition ? undefined : names().get(source);
    if (name !== undefined) flat.definition = { name, source };
    known.set(source, flat);
    return flat;
  }

  function withinLimit(source: PlainObject): FlatSchema {
    if (open.size > LIMITS.nesting) {
      const message = `Schemas extend each other more than the limit of ${LIMITS.nesting} levels deep.`;
      throw new ToolweftError("limit-exceeded", message, { pointer: references.pointerOf(source) });
    }
    open.add(source);
    try {
      return flatten(source);
    } finally {
      open.delete(source);
    }
  }

  function ownLevel(source: PlainObject): FlatSchema {
    const shape: Shape = { keywords: ownKeywords(source) };
    // No version allows a `$ref` in place of all the properties, but bundlers take one.
    if (typeof asObject(source.properties).$ref === "string") {
      shape.keywords.properties = references.follow(source.properties);
    }
    if (source.discriminator) shape.discriminator = discriminatorOf(source);
    return { shape, notes: ownNotes(source) };
  }

  function referred(holder: PlainObject): FlatSchema {
    const source = references.target(holder);
    const flat = read(source);
    if (flat.definition) return flat;
    const name = tokensOf(percentDecoded(`/${holder.$ref}`)).at(-1) ?? "";
    return { ...flat, definition: { name, source } };
  }

  function flatten(source: PlainObject): FlatSchema {
    // Most references stand alone, and then there is nothing to merge.
    const alone = typeof source.$ref === "string" && Object.keys(source).length === 1 ? referred(source) : undefined;
    if (alone?.shape.keywords.type) return alone;
    const own = ownLevel(source);
    const members = [...asList(source.allOf), ...takeLoneBranches(own)].map(read);
    const target = typeof source.$ref === "string" || source.$ref === null ? [referred(source)] : [];
    if (members.length + target.length === 0) return own;

    const notes = Object.assign({}, ...[...target, ...members, own].map((part) => part.notes));
    if (notes.nullable && !own.notes.nullable && withdrawsNull(members)) notes.nullable = undefined;
    // What stands beside a `$ref` never overrules its target: before 3.1 it was to be ignored.
    const parts = [...members, own, ...target];
    const telling = parts.filter((part) => !addsNothing(part, parts));
    const [only = parts.findLast(({ shape }) => shape.keywords.type) ?? own] = telling;
    if (telling.every(({ shape }) => shape === only.shape))
      return { shape: only.shape, notes, definition: only.definition };
    const keywords = parts
      .map((part) => (part === own ? part.shape.keywords : asParentOf(source, part.shape.keywords)))
      .reduce((earlier, later) => mergeKeywords(earlier, later, bothWithin(source)));
    const inherited = UNIONS.some((union) => keywords[union]) ? parts.find((part) => part.shape.discriminator) : own;
    return { shape: { keywords, discriminator: own.shape.discriminator ?? inherited?.shape.discriminator }, notes };
  }

  /** A parent may list its children as a union. To each child, that union says only that it is itself. */
  function asParentOf(child: PlainObject, keywords: JsonSchema): JsonSchema {
    const isChild = (branch: unknown): boolean =>
      branch === child || (isObject(branch) && references.find(String(branch.$ref ?? "#"), branch) === child);
    const listing = UNIONS.find((union) => asList(keywords[union]).some(isChild));
    return listing ? Object.fromEntries(Object.entries(keywords).filter(([keyword]) => keyword !== listing)) : keywords;
  }

  function examples(source: SourceSchema): unknown[] {
    const { example, examples: listed } = references.follow(source);
    return [...(example === undefined ? [] : [example]), ...(Array.isArray(listed) ? listed : [])];
  }

  return { named, read, examples, withSubtypes: subtypeReader({ read, named, references }) };
}

/** A later member may state the type again without `null`. One that only says `nullable` is meant for them all. */
function withdrawsNull(members: FlatSchema[]): boolean {
  const last = members.findLastIndex(({ notes }) => notes.nullable);
  const isTyped = ({ shape }: FlatSchema): boolean => shape.keywords.type !== undefined;
  return last >= 0 && isTyped(members[last] as FlatSchema) && members.slice(last + 1).some(isTyped);
}

/** Whether a part is empty, or only repeats the type of another that says more. */
function addsNothing({ shape }: FlatSchema, parts: FlatSchema[]): boolean {
  const { type, ...rest } = shape.keywords;
  if (shape.discriminator || Object.keys(rest).length > 0) return false;
  const sameType = parts.filter((part) => part.shape.keywords.type === type);
  return (
    type === undefined || sameType.some((part) => part.shape !== shape && Object.keys(part.shape.keywords).length > 1)
  );
}

/** Turns a union's `null` branch into a note, and takes out a union that is left with one branch. */
function takeLoneBranches({ shape: { keywords, discriminator }, notes }: FlatSchema): SourceSchema[] {
  const lone: SourceSchema[] = [];
  for (const union of UNIONS) {
    if (!keywords[union]) continue;
    const all = keywords[union] as SourceSchema[];
    const branches = all.filter((branch) => asObject(branch).type !== "null");
    if (branches.length === 0) continue;
    if (branches.length < all.length) notes.nullable = true;
    keywords[union] = branches;
    if (branches.length > 1 || discriminator) continue;
    lone.push(branches[0]);
    delete keywords[union];
  }
  return lone;
}

function discriminatorOf(owner: PlainObject): Discriminator | undefined {
  const { propertyName, mapping } = asObject(owner.discriminator);
  const property = asText(propertyName) ?? asText(owner.discriminator);
  return property === undefined ? undefined : { property, owner, mapping: asObject(mapping) };
}
