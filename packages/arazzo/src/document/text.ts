import { parseJson, ToolweftError } from "@toolweft/manifest";
import { parseYaml, yamlLines } from "@toolweft/manifest/yaml";

export interface ParsedText {
  content: unknown;
  lineOf(pointer: string): number | undefined;
}

/** JSON is read by the faster parser, and as YAML only when a line is asked for. */
export function parseText(given: string, file: string | undefined): ParsedText {
  const text = given.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
  const linesOfText = yamlLines(text);
  const lineOf = (pointer: string): number | undefined => {
    try {
      return linesOfText(pointer);
    } catch {
      return undefined; // JSON may nest deeper than YAML does.
    }
  };
  try {
    return { content: parseJson(text), lineOf };
  } catch {
    return { content: yamlContent(text, file), lineOf };
  }
}

function yamlContent(text: string, file: string | undefined): unknown {
  // YAML takes JSON's trailing commas, but would read its comments as keys.
  const comment = /^\s*(?:\{|\/[/*])/.test(text) && /^[ \t]*\/[/*]/m.exec(text);
  if (comment) {
    const line = text.slice(0, comment.index).split("\n").length;
    throw new ToolweftError("syntax-error", "This is not valid JSON: JSON has no comments.", { file, line });
  }
  const { document, problems } = parseYaml(text, file);
  // Of two `steps` keys, one would be lost.
  const [repeated] = problems;
  if (!repeated) return document;
  throw new ToolweftError("syntax-error", "A key is given twice.", { file, line: repeated.line, fix: repeated.fix });
}
