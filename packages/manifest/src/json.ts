import { isDeeperThan, mapScalars } from "./objects.ts";

// Sixteen digits where a number can stand. It may also match inside a string, which costs only time.
const LONG_NUMBERS = /(?:^|[:,[])\s*(-?[\d.]{16,})/g;

/** Whether `JSON.parse` could round a number of this text. */
export function hasLongNumber(text: string): boolean {
  LONG_NUMBERS.lastIndex = 0;
  for (let match = LONG_NUMBERS.exec(text); match; match = LONG_NUMBERS.exec(text)) {
    const number = Number(match[1]);
    if (Math.abs(number) > Number.MAX_SAFE_INTEGER || String(number) !== match[1]) return true;
  }
  return false;
}

/** `JSON.parse` takes any depth, but whatever walks the value would run out of stack. */
const MAX_JSON_DEPTH = 1000;

/** Like `JSON.parse`, but an integer beyond 2^53 becomes a bigint, and the depth is limited. */
export function parseJson(text: string): unknown {
  const value = parseWithinDepth(text);
  return hasLongNumber(text) ? parseWithNumbers(text, parseNumber) : value;
}

function parseWithinDepth(text: string): unknown {
  const value: unknown = JSON.parse(text);
  if (text.length > 2 * MAX_JSON_DEPTH && isDeeperThan(MAX_JSON_DEPTH, value)) {
    throw new SyntaxError(`it is nested deeper than the limit of ${MAX_JSON_DEPTH} levels`);
  }
  return value;
}

/** `read` gets each numeral that is long, or that JavaScript would write in another way. */
function parseWithNumbers(text: string, read: (numeral: string) => unknown): unknown {
  return JSON.parse(text, (_key, value, { source = "" }) =>
    typeof value === "number" && (source.length > 15 || String(value) !== source) ? read(source) : value,
  );
}

/** The object or array that a text holds as JSON, if it does. `parsed` is what `JSON.parse` has made of it before. */
export function structureIn(text: string, parsed?: unknown): unknown {
  if (!/^\s*[[{]/.test(text)) return undefined;
  if (parsed !== undefined && !hasLongNumber(text) && !isDeeperThan(MAX_JSON_DEPTH, parsed)) return parsed;
  try {
    return parseJson(text);
  } catch {
    return undefined;
  }
}

/** The `structure` of a text, in which long decimals keep their digits too. It is only for `stringifyJson`. */
export function withEveryDigit(structure: unknown, text: string): unknown {
  return structure !== undefined && hasLongNumber(text) ? parseWithNumbers(text, JSON.rawJSON) : structure;
}

/** Parses JSON and writes it again with another indentation, with every digit of its numbers. */
export function reformatJson(text: string, indent?: number): { text: string; value: unknown } {
  if (!hasLongNumber(text)) {
    const value: unknown = JSON.parse(text);
    return { text: JSON.stringify(value, null, indent), value };
  }
  const value = withPortableNumbers(parseJson(text));
  return { text: JSON.stringify(parseWithNumbers(text, JSON.rawJSON), null, indent), value };
}

export function parseNumber(digits: string): number | bigint {
  const number = Number(digits);
  return /^-?\d+$/.test(digits) && !Number.isSafeInteger(number) ? BigInt(digits) : number;
}

/** Like `JSON.stringify`, but a bigint is written as its digits. */
export function stringifyJson(value: unknown, indent?: number): string {
  try {
    return JSON.stringify(value, null, indent);
  } catch {
    // Only a bigint makes it throw, and that is rare enough not to look for first.
    return JSON.stringify(value, (_key, item) => (typeof item === "bigint" ? JSON.rawJSON(`${item}`) : item), indent);
  }
}

/** A copy that any JSON reader takes unharmed: each bigint becomes a string of its digits. */
export function withPortableNumbers(value: unknown): unknown {
  return mapScalars(value, (scalar) => (typeof scalar === "bigint" ? String(scalar) : scalar));
}
