import type { LoadOptions } from "js-yaml";
import { isContainer, tokensOf, valueAt } from "./pointers.ts";

interface YamlNode {
  line: number;
  value?: unknown;
  children: YamlNode[];
}

/** Finds lines by listening to a second parse, which is five times faster than building a syntax tree. */
export function lineFinder(parse: (listener: LoadOptions["listener"]) => unknown): (pointer: string) => number {
  const childrenOf = new Map<unknown, YamlNode[]>();
  const open: YamlNode[] = [];
  const document = parse((event, state) => {
    if (event === "open") return void open.push({ line: state.line + 1, children: [] });
    const node = open.pop() as YamlNode;
    node.value = state.result;
    // A collection closes again at each of its aliases, and when it was first tried as a key.
    if (isContainer(node.value) && !childrenOf.has(node.value)) childrenOf.set(node.value, node.children);
    open.at(-1)?.children.push(node);
  });

  return (pointer) => {
    let line = 1;
    let parent = document;
    for (const token of tokensOf(pointer)) {
      const children = childrenOf.get(parent) ?? [];
      const value = valueAt(parent, [token]);
      const isItsKey = (child: YamlNode, index: number): boolean =>
        !isContainer(child.value) && String(child.value) === token && children[index + 1]?.value === value;
      line = (Array.isArray(parent) ? children[Number(token)] : children.findLast(isItsKey))?.line ?? line;
      parent = value;
    }
    return line;
  };
}
