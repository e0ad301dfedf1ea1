import { parsePointer } from "../values/paths.ts";

export const ROOTS = [
  "url",
  "method",
  "statusCode",
  "request",
  "response",
  "message",
  "inputs",
  "outputs",
  "steps",
  "workflows",
  "sourceDescriptions",
  "components",
  "self",
] as const;

export type Root = (typeof ROOTS)[number];

/** A runtime expression as written. Names may hold dots, so which keys make up a name is for the compiler to say. */
export interface Expression {
  text: string;
  root: Root;
  /** The `.name` and `[index]` parts. */
  keys: string[];
  /** The tokens after `#`. */
  pointer: string[];
}

const START = new RegExp(`\\$(${ROOTS.join("|")})(?![\\p{L}\\p{N}_-])`, "uy");
const KEY = /\.([^\s.#[\]{}()=!<>&|'",]+)|\.?\[\s*(?:(\d+)|'([^']*)'|"([^"]*)")\s*\]/y;
// A parameter's name is one key, whatever dots and brackets it holds.
const PARAMETER = /\.(headers?|query|path|cookie)\.([^\s#{}()=!<>&|'",]+)/y;
const POINTER = { alone: /#([^{}\n]*)/y, inCondition: /#([^\s{}()=!<>&|]*)/y };

export function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

/** Only a known root starts an expression: `$5` and `$.items` are text. */
export function startsExpression(text: string, at = 0): boolean {
  return matchAt(START, text, at) !== null;
}

/** Reads as far as the expression goes. In a condition, a space or an operator ends its pointer. */
export function scanExpression(source: string, start: number, place: keyof typeof POINTER): Expression {
  const head = matchAt(START, source, start);
  if (!head) throw new SyntaxError(`an expression starts with one of $${ROOTS.join(", $")}`);
  const root = head[1] as Root;
  const keys: string[] = [];
  let at = start + head[0].length;

  const parameter = (root === "request" || root === "response") && matchAt(PARAMETER, source, at);
  if (parameter) {
    keys.push(parameter[1] as string, parameter[2] as string);
    at += parameter[0].length;
  }
  for (let key = matchAt(KEY, source, at); key; key = matchAt(KEY, source, at)) {
    keys.push((key[1] ?? key[2] ?? key[3] ?? key[4]) as string);
    at += key[0].length;
  }
  const pointer = matchAt(POINTER[place], source, at);
  at += pointer?.[0].length ?? 0;
  return { text: source.slice(start, at), root, keys, pointer: parsePointer(pointer?.[1] ?? "") };
}

/** Throws a `SyntaxError` unless the whole text is one expression. */
export function parseExpression(text: string): Expression {
  const expression = scanExpression(text, 0, "alone");
  const rest = text.slice(expression.text.length);
  if (rest !== "") throw new SyntaxError(`"${rest}" cannot follow ${expression.text}`);
  return expression;
}
