import { type JsonSchema, mediaKind, type PlainObject, setOwn } from "@toolweft/manifest";
import { asList } from "../../loose.ts";
import type { FlatSchema, SchemaReader, Shape, SourceSchema } from "../../schemas/flat-schema.ts";
import { branchesOf, propertiesOf } from "../../schemas/subschemas.ts";

/** Files lie no deeper than this among a field's unions and lists. */
const FILE_DEPTH = 4;

const TEXT = { type: "string" };
const FILE = {
  type: ["string", "object"],
  contentEncoding: "base64",
  properties: { base64: TEXT, filename: TEXT, contentType: TEXT },
  required: ["base64"],
};

export function isBytes({ format, contentMediaType, contentEncoding, type = "string" }: JsonSchema): boolean {
  const isMedia = typeof contentMediaType === "string" && mediaKind(contentMediaType) === "binary" && !contentEncoding;
  return asList(type).includes("string") && (format === "binary" || format === "file" || isMedia);
}

/** A body with each of its fields changed, also in the branches of a union. Undefined drops a field. */
export function mapFields(
  source: SourceSchema,
  reader: SchemaReader,
  change: (field: SourceSchema, name: string) => SourceSchema,
  seen = new Map<Shape, SourceSchema>(),
): SourceSchema {
  const { shape, notes } = reader.read(source);
  if (seen.has(shape)) return seen.get(shape);
  seen.set(shape, source);
  const keywords = reader.withSubtypes(shape);
  const fields = Object.entries(propertiesOf(keywords)).map(([name, field]) => ({
    name,
    field,
    changed: change(field, name),
  }));
  const branches = branchesOf(keywords);
  const changedBranches = branches.map((branch) => mapFields(branch, reader, change, seen));
  if (fields.every(({ field, changed }) => field === changed) && sameItems(branches, changedBranches)) return source;

  const properties: PlainObject = {};
  for (const { name, changed } of fields) if (changed !== undefined) setOwn<unknown>(properties, name, changed);
  const dropped = fields.filter(({ changed }) => changed === undefined).map(({ name }) => name);
  const required = asList(keywords.required).filter((name) => !dropped.includes(name as string));
  const changed = {
    type: "object",
    ...keywords,
    ...notes,
    properties,
    required,
    [keywords.oneOf ? "oneOf" : "anyOf"]: changedBranches,
  };
  seen.set(shape, changed);
  return changed;
}

/**
 * A field in which each file may be base64 or `{ base64, filename, contentType }`.
 * It is `binary` when every string that it takes is a file.
 */
export function withFiles(
  field: SourceSchema,
  reader: SchemaReader,
  isFile = isBytes,
): { field: SourceSchema; binary: boolean } {
  let takesText = false;
  function visit(source: SourceSchema, depth: number): SourceSchema {
    const { shape, notes }: FlatSchema = reader.read(source);
    const { keywords } = shape;
    if (isFile(keywords)) return { ...FILE, ...notes, default: undefined };
    takesText ||= asList(keywords.type).includes("string");
    const inner = keywords.items ? [keywords.items] : branchesOf(keywords);
    const changed = depth < FILE_DEPTH ? inner.map((subschema) => visit(subschema, depth + 1)) : inner;
    if (sameItems(inner, changed)) return source;
    if (keywords.items) return { ...keywords, ...notes, items: changed[0] };
    return { ...notes, anyOf: changed };
  }
  const changed = visit(field, 0);
  return { field: changed, binary: changed !== field && !takesText };
}

function sameItems(first: unknown[], second: unknown[]): boolean {
  return first.every((item, index) => item === second[index]);
}
