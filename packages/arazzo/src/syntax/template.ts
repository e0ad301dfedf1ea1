import { type Expression, matchAt, parseExpression, startsExpression } from "./expression.ts";

const OPENING = /\{[ \t]*(?=\$)/y;

/** The `{$…}` at a position and where it ends, if there is one. Any other brace is text. */
export function scanEmbedded(text: string, at: number): { expression: Expression; end: number } | undefined {
  const opening = matchAt(OPENING, text, at);
  const start = at + (opening?.[0].length ?? 0);
  if (!opening || !startsExpression(text, start)) return undefined;
  const close = text.indexOf("}", start);
  if (close < 0) throw new SyntaxError('a "{$" has no "}"');
  return { expression: parseExpression(text.slice(start, close).trimEnd()), end: close + 1 };
}

/** Splits text into its literal parts and the expressions between them. */
export function parseTemplate(text: string): (string | Expression)[] {
  const parts: (string | Expression)[] = [];
  let taken = 0;
  for (let at = text.indexOf("{"); at >= 0; at = text.indexOf("{", Math.max(at + 1, taken))) {
    const embedded = scanEmbedded(text, at);
    if (!embedded) continue;
    parts.push(text.slice(taken, at), embedded.expression);
    taken = embedded.end;
  }
  return [...parts, text.slice(taken)].filter((part) => part !== "");
}

/**
 * Makes JSON of a JSON template, by turning each expression that stands outside quotes into a string.
 * Read as a structure, the template can then not be reshaped by a value.
 */
export function quoteBareExpressions(template: string): string {
  let json = "";
  let inString = false;
  for (let at = 0; at < template.length;) {
    const embedded = inString ? undefined : scanEmbedded(template, at);
    if (embedded) {
      json += JSON.stringify(embedded.expression.text);
      at = embedded.end;
      continue;
    }
    const length = inString && template[at] === "\\" ? 2 : 1;
    if (template[at] === '"') inString = !inString;
    json += template.slice(at, at + length);
    at += length;
  }
  return json;
}
