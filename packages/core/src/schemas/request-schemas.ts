import { type JsonSchema, memo, setOwn } from "@toolweft/manifest";
import { Names, safeKey } from "../text/names.ts";
import type { FlatSchema, SchemaReader, Shape } from "./flat-schema.ts";
import { type SchemaNode, schemaGraph } from "./graph.ts";
import { groupAlike, type Likeness } from "./likeness.ts";
import { type Describe, withNotes } from "./notes.ts";
import { mapSubschemas } from "./subschemas.ts";
import { namingWithheld, type View, viewer } from "./views.ts";

export const DEFS_PREFIX = "#/$defs/";

/** About what `"$ref":"#/$defs/name"` costs, in characters of ordinary schema. */
const REFERENCE_COST = 42;

const MAY_OPEN = ["additionalProperties", "patternProperties", "unevaluatedProperties", "allOf", "anyOf", "oneOf"];

export interface WrittenSchemas {
  /** One for each root. */
  schemas: JsonSchema[];
  $defs?: Record<string, JsonSchema>;
  cut: boolean;
}

export interface RequestSchemas {
  viewOf(shape: Shape): View;
  /** Writes schemas with their references inlined, but for cycles and for repeats that would cost more. */
  write(roots: FlatSchema[]): WrittenSchemas;
}

export function requestSchemas(reader: SchemaReader, describe: Describe, forHandlers = false): RequestSchemas {
  const viewOf = viewer(reader, "request");

  /** The model pays for each name, so read-only fields are named only where a further field would get through. */
  function noted(schema: JsonSchema, { shape, notes }: FlatSchema): JsonSchema {
    const view = viewOf(shape);
    const mayBeOpen = forHandlers && (notes.open || MAY_OPEN.some((keyword) => view.keywords[keyword]));
    return withNotes(mayBeOpen ? namingWithheld(schema, view, "readOnly") : schema, notes, view.keywords, describe);
  }

  // Most schemas are too small to be worth sharing. They are written once, and stay out of every graph.
  const small = memo((flat: FlatSchema): JsonSchema | undefined => {
    const { keywords, subschemas } = viewOf(flat.shape);
    const mayBeLong = keywords.enum || keywords.pattern || keywords.const;
    if (subschemas.length > 0 || (mayBeLong && JSON.stringify(keywords).length > 2 * REFERENCE_COST)) return undefined;
    return noted(keywords, flat);
  });
  const isLarge = (flat: FlatSchema): boolean => small(flat) === undefined;

  /** One level as text: its keywords, with only the notes of its large subschemas. */
  const levelText = memo(({ keywords }: View): string => {
    const inBrief = (flat: FlatSchema): JsonSchema => small(flat) ?? noted({ type: "object" }, flat);
    return JSON.stringify(mapSubschemas(keywords, inBrief));
  });

  /** The large roots without the notes of their use. */
  function writeLarge(roots: FlatSchema[]): WrittenSchemas {
    const graph = schemaGraph(roots, viewOf, isLarge);
    // With one node there is nothing to compare.
    const likenesses = groupAlike(graph, graph.nodes.size > 1 ? levelText : () => "");
    const likenessOf = ({ shape }: FlatSchema) => likenesses.get(graph.nodes.get(shape) as SchemaNode) as Likeness;

    const $defs: Record<string, JsonSchema> = {};
    const names = new Names();
    const written = new Map<Likeness, JsonSchema>();
    const share = (likeness: Likeness): void => {
      const name = names.take(safeKey(likeness.node.name ?? "") || "shared");
      written.set(likeness, { $ref: DEFS_PREFIX + name });
    };
    const bare = (flat: FlatSchema) => written.get(likenessOf(flat)) as JsonSchema;
    const use = (flat: FlatSchema): JsonSchema => small(flat) ?? noted(bare(flat), flat);

    const innermostFirst = new Set(graph.innermostFirst.map((node) => likenesses.get(node) as Likeness));
    for (const likeness of innermostFirst) if (likeness.node.recursive) share(likeness);
    for (const likeness of innermostFirst) {
      const { node, uses, inner } = likeness;
      const schema = mapSubschemas(node.view.keywords, use);
      for (const held of inner) likeness.size += written.get(held)?.$ref ? REFERENCE_COST : held.size;
      if (!node.recursive && (uses - 1) * likeness.size > (uses + 0.5) * REFERENCE_COST) share(likeness);
      const reference = written.get(likeness)?.$ref as string | undefined;
      if (reference) setOwn($defs, reference.slice(DEFS_PREFIX.length), schema);
      else written.set(likeness, schema);
    }

    return { schemas: roots.map(bare), $defs: Object.keys($defs).length > 0 ? $defs : undefined, cut: graph.cut };
  }

  // Many tools take the same schemas, whose graph may be far larger than what is written of it.
  const byRoots = new Map<string, WrittenSchemas>();
  let shapes = 0;
  const idOf = memo((_: Shape) => shapes++);

  function write(roots: FlatSchema[]): WrittenSchemas {
    const large = roots.filter(isLarge);
    if (large.length === 0) return { schemas: roots.map(small) as JsonSchema[], cut: false };
    const key = large.map(({ shape, definition }) => `${idOf(shape)} ${definition?.name}`).join();
    const { schemas, $defs, cut } = byRoots.getOrInsertComputed(key, () => writeLarge(large));
    const inOrder = schemas.values();
    const typed = (root: FlatSchema): JsonSchema => {
      const schema = small(root) ?? noted(inOrder.next().value as JsonSchema, root);
      const { type } = viewOf(root.shape).keywords;
      // A host looks no further than an argument's own `type`.
      return schema.$ref && type ? { type, ...schema } : schema;
    };
    return { schemas: roots.map(typed), $defs, cut };
  }

  return { viewOf, write };
}
