import { applyEdits, modify, type ParseError, parse } from "jsonc-parser";
import { type Format, lineEndOf } from "./format.ts";

/** JSON with comments and trailing commas, as editors take it. */
export const json: Format = {
  title: "JSON",

  parse(text) {
    const errors: ParseError[] = [];
    try {
      const value: unknown = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
      if (errors[0]) return { faultLine: text.slice(0, errors[0].offset).split(lineEndOf(text)).length };
      return { value: value === undefined ? {} : value };
    } catch {
      return { faultLine: undefined }; // The parser recurses, and endless nesting overflows the stack.
    }
  },

  set(text, path, value) {
    const eol = lineEndOf(text);
    const start = parse(text) === undefined ? `${text.trim() && text.trimEnd() + eol}{}${eol}` : text;
    const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
    const formattingOptions = { eol, insertSpaces: indent[0] === " ", tabSize: indent[0] === " " ? indent.length : 4 };
    // At the front, a new key neither reformats a neighbour nor takes the comment at the end of its line.
    return applyEdits(start, modify(start, path, value, { formattingOptions, getInsertionIndex: () => 0 }));
  },
};
