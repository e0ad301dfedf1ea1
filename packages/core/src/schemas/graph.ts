import { LIMITS } from "../limits.ts";
import type { FlatSchema, Shape } from "./flat-schema.ts";
import type { View } from "./views.ts";

/** One shape among those that a tool's arguments reach. */
export interface SchemaNode {
  view: View;
  /** What the description calls it. */
  name?: string;
  /** It holds itself, directly or not. */
  recursive: boolean;
}

export interface SchemaGraph {
  nodes: Map<Shape, SchemaNode>;
  /** Each node after those that it holds, except where they form a cycle. */
  innermostFirst: SchemaNode[];
  /** Some shapes were left open, because there were too many or they lay too deep. */
  cut: boolean;
}

export function schemaGraph(roots: FlatSchema[], viewOf: (shape: Shape) => View): SchemaGraph {
  const nodes = new Map<Shape, SchemaNode>();
  let cut = false;
  let level = roots;
  for (let depth = 0; level.length > 0; depth++) {
    const next: FlatSchema[] = [];
    for (const { shape, definition } of level) {
      if (nodes.has(shape)) continue;
      let view = viewOf(shape);
      if (view.subschemas.length > 0 && (depth >= LIMITS.nesting || nodes.size + next.length > LIMITS.schemasPerTool)) {
        view = { keywords: view.keywords.type ? { type: view.keywords.type } : {}, subschemas: [] };
        cut = true;
      }
      nodes.set(shape, { view, name: definition?.name, recursive: false });
      for (const subschema of view.subschemas) next.push(subschema);
    }
    level = next;
  }
  return { nodes, innermostFirst: innermostFirst(roots, nodes), cut };
}

/** A depth-first walk on a stack of its own, since a chain of references can be longer than the call stack. */
function innermostFirst(roots: FlatSchema[], nodes: Map<Shape, SchemaNode>): SchemaNode[] {
  const order = new Set<SchemaNode>();
  const entered = new Set<SchemaNode>();
  const stack: { node?: SchemaNode; subschemas: FlatSchema[]; next: number }[] = [{ subschemas: roots, next: 0 }];
  for (let top = stack.at(-1); top; top = stack.at(-1)) {
    const subschema = top.subschemas[top.next++];
    const node = subschema && nodes.get(subschema.shape);
    if (!node) {
      if (top.node) order.add(top.node);
      stack.pop();
    } else if (!entered.has(node)) {
      entered.add(node);
      stack.push({ node, subschemas: node.view.subschemas, next: 0 });
    } else if (!order.has(node)) {
      node.recursive = true;
    }
  }
  return [...order];
}
