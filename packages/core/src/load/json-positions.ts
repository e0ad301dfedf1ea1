import { toPointer } from "@toolweft/manifest";
import { findNodeAtLocation, type JSONPath, parseTree, printParseErrorCode, visit } from "jsonc-parser";

/** One pass over the text, which looks only into what leads to a wanted pointer. */
export function linesOf(text: string, pointers: string[]): number[] {
  const wanted = new Set(pointers.flatMap(withAncestors));
  const lines = new Map<string, number>();
  const note = (path: JSONPath, line: number): boolean => {
    const pointer = toPointer(...path.map(String));
    if (!wanted.has(pointer)) return false;
    lines.set(pointer, line + 1);
    return true;
  };
  const enter = (_offset: number, _length: number, line: number, _column: number, pathOf: () => JSONPath): boolean => {
    const path = pathOf();
    // A property's line is that of its key, which is already noted.
    return typeof path.at(-1) === "string" ? wanted.has(toPointer(...path.map(String))) : note(path, line);
  };
  visit(text, {
    onObjectBegin: enter,
    onArrayBegin: enter,
    // Without these two, skipping one collection would skip all the rest.
    onObjectEnd() {},
    onArrayEnd() {},
    onLiteralValue: (_value, ...position) => void enter(...position),
    onObjectProperty: (key, _offset, _length, line, _column, pathOf) => void note([...pathOf(), key], line),
  });
  return pointers.map((pointer) => lines.get(withAncestors(pointer).findLast((step) => lines.has(step)) ?? "") ?? 1);
}

function withAncestors(pointer: string): string[] {
  return pointer.split("/").map((_, index, tokens) => tokens.slice(0, index + 1).join("/"));
}

export function numeralAt(text: string, tokens: string[]): string | undefined {
  const tree = parseTree(text);
  const node = tree && findNodeAtLocation(tree, tokens);
  return node && text.slice(node.offset, node.offset + node.length);
}

export function firstFault(text: string): { reason: string; line: number } | undefined {
  let fault: { reason: string; line: number } | undefined;
  const onError = (code: number, _offset: number, _length: number, line: number, column: number): void => {
    const words = printParseErrorCode(code).replace(/\B[A-Z]/g, " $&");
    fault ??= { reason: `${words.toLowerCase()} at column ${column + 1}`, line: line + 1 };
  };
  try {
    visit(text, { onError }, { disallowComments: true });
  } catch {
    // Its parser recurses, and endless nesting overflows the stack.
  }
  return fault;
}
