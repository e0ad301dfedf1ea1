import { messageOf, parseJson, parseNumber, ToolweftError } from "@toolweft/manifest";
import { type Document, isAlias, isMap, isScalar, isSeq, LineCounter, parseDocument, type Range, visit } from "yaml";
import { parsePointer } from "../values/paths.ts";

export interface ParsedText {
  content: unknown;
  lineOf(pointer: string): number | undefined;
}

/** JSON is read by the faster parser, and as YAML only when a line is asked for. */
export function parseText(given: string, file: string | undefined): ParsedText {
  const text = given.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
  const lines = new LineCounter();
  let tree: Document | undefined;
  const yaml = (): Document => {
    tree ??= parseDocument(text, {
      lineCounter: lines,
      schema: "core",
      merge: true,
      prettyErrors: false,
      logLevel: "error",
    });
    return tree;
  };
  const lineOf = (pointer: string): number => lines.linePos(offsetOf(yaml(), parsePointer(pointer))).line;
  const invalid = (message: string, offset = 0): ToolweftError => {
    const details = { file, line: lines.linePos(offset).line, fix: "Mend the JSON or YAML there." };
    return new ToolweftError("invalid-syntax", `The document cannot be read: ${message}.`, details);
  };

  try {
    return { content: parseJson(text), lineOf };
  } catch {
    // YAML takes JSON's trailing commas, but would read its comments as keys.
    const comment = /^\s*(?:\{|\/[/*])/.test(text) && /^[ \t]*\/[/*]/m.exec(text);
    const [error] = yaml().errors;
    if (comment) throw invalid("JSON has no comments", comment.index);
    if (error) throw invalid(error.message, error.pos[0]);
  }
  try {
    return { content: contentOf(yaml()), lineOf };
  } catch (error) {
    throw invalid(messageOf(error));
  }
}

function contentOf(tree: Document): unknown {
  visit(tree, {
    Scalar(_, scalar) {
      if (typeof scalar.value === "number" && /^-?\d{16,}$/.test(scalar.source ?? "")) {
        scalar.value = parseNumber(scalar.source as string);
      }
    },
  });
  // An alias shares its value, and `readDocument` bounds what they add up to.
  return tree.toJS({ maxAliasCount: -1 });
}

/** Where the path leads, or as far as it can be followed. */
function offsetOf(tree: Document, path: readonly string[]): number {
  let node: unknown = tree.contents;
  let offset = tree.contents?.range?.[0] ?? 0;
  for (const key of path) {
    if (isAlias(node)) node = node.resolve(tree);
    const pair = isMap(node)
      ? node.items.find((item) => isScalar(item.key) && String(item.key.value) === key)
      : undefined;
    node = isSeq(node) ? node.items[Number(key)] : pair?.value;
    offset = ((pair?.key ?? node) as { range?: Range } | undefined)?.range?.[0] ?? offset;
  }
  return offset;
}
