import { LIMITS } from "../limits.ts";
import type { FlatSchema, Shape } from "./flat-schema.ts";
import type { View } from "./views.ts";

/** One shape among those that a tool's arguments reach. */
export interface SchemaNode {
  view: View;
  /** What the description calls it. */
  name?: string;
  /** Levels below the nearest root. */
  depth: number;
  inner: SchemaNode[];
  /** It holds itself, directly or not. */
  recursive: boolean;
}

export interface SchemaGraph {
  roots: SchemaNode[];
  nodes: Map<Shape, SchemaNode>;
  /** Each node after those that it holds, except where they form a cycle. */
  innermostFirst: SchemaNode[];
  /** Some shapes were left open, because there were too many or they lay too deep. */
  cut: boolean;
}

/** The graph of the schemas that `isNode` picks, nearest first, so that a limit costs only the farthest. */
export function schemaGraph(
  schemas: FlatSchema[],
  viewOf: (shape: Shape) => View,
  isNode: (schema: FlatSchema) => boolean,
): SchemaGraph {
  const nodes = new Map<Shape, SchemaNode>();
  function nodesOf(held: FlatSchema[], depth: number): SchemaNode[] {
    const found: SchemaNode[] = [];
    for (const schema of held) {
      if (!isNode(schema)) continue;
      const { shape, definition } = schema;
      const node = nodes.get(shape) ?? {
        view: viewOf(shape),
        name: definition?.name,
        depth,
        inner: [],
        recursive: false,
      };
      nodes.set(shape, node);
      found.push(node);
    }
    return found;
  }

  const roots = nodesOf(schemas, 0);
  let total = 0;
  let cut = false;
  for (const node of nodes.values()) {
    const { keywords, subschemas } = node.view;
    if (subschemas.length > 0 && (node.depth >= LIMITS.nesting || total > LIMITS.schemasPerTool)) {
      node.view = { keywords: keywords.type ? { type: keywords.type } : {}, subschemas: [], withheld: [] };
      cut = true;
    } else {
      total += subschemas.length;
      node.inner = nodesOf(subschemas, node.depth + 1);
    }
  }
  return { roots, nodes, innermostFirst: innermostFirst(roots), cut };
}

/** A depth-first walk on a stack of its own, since a chain of references can be longer than the call stack. */
function innermostFirst(roots: SchemaNode[]): SchemaNode[] {
  const order = new Set<SchemaNode>();
  const entered = new Set<SchemaNode>();
  const stack: { node?: SchemaNode; inner: SchemaNode[]; next: number }[] = [{ inner: roots, next: 0 }];
  for (let top = stack.at(-1); top; top = stack.at(-1)) {
    const node = top.inner[top.next++];
    if (!node) {
      if (top.node) order.add(top.node);
      stack.pop();
    } else if (!entered.has(node)) {
      entered.add(node);
      stack.push({ node, inner: node.inner, next: 0 });
    } else if (!order.has(node)) {
      node.recursive = true;
    }
  }
  return [...order];
}
