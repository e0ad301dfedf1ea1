import { type JsonSchema, setOwn } from "@toolweft/manifest";
import { memo } from "../memo.ts";
import { safeKey, uniqueName } from "../text/names.ts";
import type { FlatSchema, SchemaReader, Shape } from "./flat-schema.ts";
import { type SchemaGraph, type SchemaNode, schemaGraph } from "./graph.ts";
import { type Describe, withNotes } from "./notes.ts";
import { mapSubschemas } from "./subschemas.ts";
import { type View, viewer } from "./views.ts";

/** About what `"$ref":"#/$defs/name"` costs, in characters of ordinary schema. */
const REFERENCE_COST = 42;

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

/** Nodes that would be written alike, whether the description shares them or repeats them. */
interface Likeness {
  id: number;
  node: SchemaNode;
  size: number;
  uses: number;
  recursive: boolean;
  /** What each use holds: the schema itself, or a reference to it. */
  written?: JsonSchema;
}

export function requestSchemas(reader: SchemaReader, describe: Describe): RequestSchemas {
  const viewOf = viewer(reader, "request");
  // The text of one level: its keywords, with only the notes of its subschemas.
  const levelText = memo(({ keywords }: View) =>
    JSON.stringify(
      mapSubschemas(keywords, ({ notes, shape }: FlatSchema) => withNotes({}, notes, shape.keywords, describe)),
    ),
  );

  function likenesses({ nodes, innermostFirst }: SchemaGraph): Map<SchemaNode, Likeness> {
    const byText = new Map<string, Likeness>();
    const byNode = new Map<SchemaNode, Likeness>();
    const create = (node: SchemaNode): Likeness => ({
      id: byNode.size,
      node,
      size: 0,
      uses: 0,
      recursive: node.recursive,
    });
    for (const node of innermostFirst) if (node.recursive) byNode.set(node, create(node));
    for (const node of innermostFirst) {
      if (node.recursive) continue;
      const inner = node.view.subschemas.map(({ shape }) => byNode.get(nodes.get(shape) as SchemaNode) as Likeness);
      const level = levelText(node.view);
      const nullable = node.view.subschemas.map(
        ({ notes }, index) => `${inner[index]?.id}${notes.nullable ? "?" : ""}`,
      );
      const text = inner.length > 0 ? level + nullable.join() : level;
      const likeness = byText.get(text) ?? create(node);
      likeness.size = level.length;
      byText.set(text, likeness);
      byNode.set(node, likeness);
    }
    return byNode;
  }

  function write(roots: FlatSchema[]): WrittenSchemas {
    const graph = schemaGraph(roots, viewOf);
    const byNode = likenesses(graph);
    const likenessOf = ({ shape }: FlatSchema): Likeness =>
      byNode.get(graph.nodes.get(shape) as SchemaNode) as Likeness;
    const distinct = new Set(graph.innermostFirst.map((node) => byNode.get(node) as Likeness));
    for (const root of roots) likenessOf(root).uses++;
    for (const { node } of distinct) for (const subschema of node.view.subschemas) likenessOf(subschema).uses++;

    const $defs: Record<string, JsonSchema> = {};
    const names = new Set<string>();
    const referenceTo = ({ node }: Likeness): JsonSchema => ({
      $ref: `#/$defs/${uniqueName(safeKey(node.name ?? "") || "shared", names)}`,
    });
    const use = (flat: FlatSchema): JsonSchema => {
      const { written, node } = likenessOf(flat);
      return withNotes(written as JsonSchema, flat.notes, node.view.keywords, describe);
    };

    for (const likeness of distinct) if (likeness.recursive) likeness.written = referenceTo(likeness);
    for (const likeness of distinct) {
      const { node, uses } = likeness;
      const schema = mapSubschemas(node.view.keywords, use);
      for (const inner of node.view.subschemas.map(likenessOf)) {
        likeness.size += inner.written?.$ref ? REFERENCE_COST : inner.size;
      }
      const isCheaperShared = (uses - 1) * likeness.size > (uses + 0.5) * REFERENCE_COST;
      likeness.written ??= isCheaperShared ? referenceTo(likeness) : schema;
      if (likeness.written !== schema) setOwn($defs, String(likeness.written.$ref).slice("#/$defs/".length), schema);
    }

    // A host looks no further than an argument's own `type`.
    const typed = (root: FlatSchema): JsonSchema => {
      const schema = use(root);
      const { type } = likenessOf(root).node.view.keywords;
      return schema.$ref && type ? { type, ...schema } : schema;
    };
    return { schemas: roots.map(typed), $defs: names.size > 0 ? $defs : undefined, cut: graph.cut };
  }

  return { viewOf, write };
}
