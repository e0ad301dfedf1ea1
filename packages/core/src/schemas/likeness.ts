import type { SchemaGraph, SchemaNode } from "./graph.ts";
import type { View } from "./views.ts";

/** Nodes that would be written alike, whether the description shares them or repeats them. */
export interface Likeness {
  id: number;
  /** The first of them. */
  node: SchemaNode;
  inner: Likeness[];
  /** In characters. It starts as that of its own level. */
  size: number;
  /** How often it is held, when each likeness is written once. */
  uses: number;
}

/** Two nodes are alike when their levels have the same text and hold the same likenesses. */
export function groupAlike(graph: SchemaGraph, levelText: (view: View) => string): Map<SchemaNode, Likeness> {
  const byText = new Map<string, Likeness>();
  const byNode = new Map<SchemaNode, Likeness>();
  const likenessOf = (node: SchemaNode) => byNode.get(node) as Likeness;
  const create = (node: SchemaNode, size: number): Likeness => ({ id: byNode.size, node, inner: [], size, uses: 0 });

  for (const node of graph.innermostFirst) if (node.recursive) byNode.set(node, create(node, 0));
  for (const node of graph.innermostFirst) {
    if (node.recursive) continue;
    const level = levelText(node.view);
    let text = level;
    for (const held of node.inner) text += ` ${likenessOf(held).id}`;
    byNode.set(node, byText.getOrInsert(text, create(node, level.length)));
  }

  for (const root of graph.roots) likenessOf(root).uses++;
  for (const [node, likeness] of byNode) {
    if (likeness.node !== node) continue;
    likeness.inner = node.inner.map(likenessOf);
    for (const held of likeness.inner) held.uses++;
  }
  return byNode;
}
