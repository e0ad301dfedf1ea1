import { isInteger, parse, stringify } from "lossless-json";
import { mapScalars } from "./objects.ts";

// Sixteen digits where a number can stand. It may also match inside a string, which costs only time.
const LONG_NUMBER = /(?:^|[:,[])\s*-?[\d.]{16}/;

/** Whether `JSON.parse` could round a number of this text. */
export function hasLongNumber(text: string): boolean {
  return LONG_NUMBER.test(text);
}

/** Like `JSON.parse`, but an integer beyond 2^53 becomes a bigint. */
export function parseJson(text: string): unknown {
  if (!hasLongNumber(text)) return JSON.parse(text);
  return parse(text, null, { parseNumber, onDuplicateKey: ({ newValue }) => newValue });
}

export function parseNumber(digits: string): number | bigint {
  const number = Number(digits);
  return isInteger(digits) && !Number.isSafeInteger(number) ? BigInt(digits) : number;
}

/** Like `JSON.stringify`, but a bigint is written as its digits. */
export function stringifyJson(value: unknown, indent?: number): string {
  try {
    return JSON.stringify(value, null, indent);
  } catch {
    // Only a bigint makes it throw, and that is rare enough not to look for first.
    return stringify(value, null, indent) as string;
  }
}

/** A copy that any JSON reader takes unharmed: each bigint becomes a string of its digits. */
export function withPortableNumbers(value: unknown): unknown {
  return mapScalars(value, (scalar) => (typeof scalar === "bigint" ? String(scalar) : scalar));
}
