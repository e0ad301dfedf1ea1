import { toPointer } from "@toolweft/manifest";
import { type JSONPath, type JSONVisitor, printParseErrorCode, visit } from "jsonc-parser";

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
  visitAsFarAsPossible(text, {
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
  let numeral: string | undefined;
  const pointer = toPointer(...tokens);
  visitAsFarAsPossible(text, {
    onLiteralValue(value, offset, length, _line, _column, pathOf) {
      if (typeof value === "number" && toPointer(...pathOf()) === pointer)
        numeral = text.slice(offset, offset + length);
    },
  });
  return numeral;
}

export function firstFault(text: string): { reason: string; line: number } | undefined {
  let fault: { reason: string; line: number } | undefined;
  const onError = (code: number, offset: number, _length: number, line: number, column: number): void => {
    fault ??= { reason: `${wordsFor(code, text, offset)} at column ${column + 1}`, line: line + 1 };
  };
  visitAsFarAsPossible(text, { onError });
  return fault;
}

function wordsFor(code: number, text: string, offset: number): string {
  const found = /^[^\s,\]}]{0,20}/.exec(text.slice(offset, offset + 20))?.[0] ?? "";
  if (/^\/[/*]/.test(found)) return "it allows no comment, and there is one";
  if (/[\]}]/.test(text.charAt(offset)) && text.slice(0, offset).trimEnd().endsWith(","))
    return "a comma comes before the closing bracket";
  const words = printParseErrorCode(code).replace(/\B[A-Z]/g, " $&");
  return /^(NaN|-?Infinity)$/.test(found) ? `it has no number ${found}` : words.toLowerCase();
}

function visitAsFarAsPossible(text: string, visitor: JSONVisitor): void {
  try {
    visit(text, visitor, { disallowComments: true });
  } catch {
    // The parser recurses, and endless nesting overflows the stack.
  }
}
