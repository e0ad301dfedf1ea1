import { type JsonSchema, memo, type OnProblem, once } from "@toolweft/manifest";
import { LIMITS } from "../limits.ts";
import { type OnBrokenResponse, unlessBroken } from "../problems.ts";
import { Names, safeKey } from "../text/names.ts";
import type { Definition, FlatSchema, SchemaReader, Shape, SourceSchema } from "./flat-schema.ts";
import { type Describe, withNotes } from "./notes.ts";
import { mapSubschemas } from "./subschemas.ts";
import { namingWithheld, viewer } from "./views.ts";

export const SHARED_PREFIX = "#/schemas/";

/** The schemas of responses, in which each named one is a reference to `#/schemas/NAME`. */
export interface ResponseSchemas {
  /** Like the reader's, but a broken schema is reported and takes anything. */
  read(source: SourceSchema): FlatSchema;
  write(source: SourceSchema): JsonSchema;
  named(name: string): JsonSchema | undefined;
}

/** `prefix` keeps the names of several descriptions apart. */
export function responseSchemas(
  reader: SchemaReader,
  describe: Describe,
  prefix: string,
  onBroken: OnBrokenResponse,
  forHandlers = false,
): ResponseSchemas {
  const warn: OnProblem = (problem) => onBroken(problem, "A response's schema is left open.");
  const read = memo((source: SourceSchema) => unlessBroken(() => reader.read(source), warn) ?? reader.read(true));
  const viewOf = viewer({ ...reader, read }, "response", forHandlers);

  const taken = new Names();
  const definitions = new Map<string, () => FlatSchema>();
  const names = new Map<unknown, string>();
  function nameFor(key: unknown, wanted: string, flat: () => FlatSchema): string {
    const name = names.get(key) ?? taken.take(prefix + (safeKey(wanted) || "schema"));
    names.set(key, name);
    if (!definitions.has(name)) definitions.set(name, flat);
    return name;
  }
  const nameOf = ({ name, source }: Definition): string => nameFor(source, name, () => read(source));
  // The description's own names come first, whichever schema is asked for first.
  const reserveNames = once(() => {
    for (const [name, source] of Object.entries(reader.named)) nameOf({ name, source });
  });

  function inline({ shape, notes }: FlatSchema, seen: Set<Shape>, depth: number): JsonSchema {
    const view = viewOf(shape);
    const { keywords } = view;
    seen.add(shape);
    const schema = mapSubschemas(keywords, (inner: FlatSchema) => use(inner, seen, depth + 1));
    return withNotes(forHandlers ? namingWithheld(schema, view, "writeOnly") : schema, notes, keywords, describe);
  }

  function use(flat: FlatSchema, seen: Set<Shape>, depth: number): JsonSchema {
    const { shape, notes, definition } = flat;
    // A dereferenced document has cycles and repeats with no names.
    const isRepeat = (seen.has(shape) || depth > LIMITS.nesting) && viewOf(shape).subschemas.length > 0;
    if (!definition && !isRepeat) return inline(flat, seen, depth);
    const name = definition ? nameOf(definition) : nameFor(shape, "schema", () => ({ shape, notes: {} }));
    const shared = definition ? read(definition.source).notes : {};
    const added = Object.entries(notes).filter(([note, value]) => value !== shared[note as keyof typeof shared]);
    return withNotes({ $ref: SHARED_PREFIX + name }, Object.fromEntries(added), shape.keywords, describe);
  }

  const written = memo((flat: () => FlatSchema) => unlessBroken(() => inline(flat(), new Set(), 0), warn) ?? {});
  return {
    read,
    write(source) {
      reserveNames();
      return unlessBroken(() => use(read(source), new Set(), 0), warn) ?? {};
    },
    named(name) {
      reserveNames();
      const flat = definitions.get(name);
      return flat && written(flat);
    },
  };
}
