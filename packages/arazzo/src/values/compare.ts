import { type Comparison, isObject, own, parseNumber } from "@toolweft/manifest";

const NUMERIC = /^-?\d+(?:\.\d+)?(?:e[+-]?\d{1,2})?$/i;

/** The loose comparison of simple conditions. Absent counts as null. */
export function compare(operator: Comparison, left: unknown, right: unknown): boolean {
  if (operator === "==" || operator === "!=") return isEqual(left, right) === (operator === "==");
  const order = orderOf(left, right);
  if (order === undefined) return false;
  return order === 0 ? operator.endsWith("=") : operator.startsWith(order < 0 ? "<" : ">");
}

function isEqual(left: unknown, right: unknown): boolean {
  if ((left ?? null) === (right ?? null)) return true;
  if (Array.isArray(left) && Array.isArray(right)) {
    return left.length === right.length && left.every((item, index) => isEqual(item, right[index]));
  }
  if (isObject(left) && isObject(right)) {
    return Object.keys({ ...left, ...right }).every((key) => isEqual(own(left, key), own(right, key)));
  }
  // A header can only say "true" as text.
  const asText = (value: unknown): unknown => (typeof value === "boolean" ? String(value) : value);
  return orderOf(asText(left), asText(right)) === 0;
}

/** Undefined for values that have no order between them. */
function orderOf(left: unknown, right: unknown): number | undefined {
  const sign = <T>(a: T, b: T): number => (a < b ? -1 : a > b ? 1 : 0);
  const [a, b] = [numberOf(left), numberOf(right)];
  if (a !== undefined && b !== undefined) return sign(a, b);
  if (typeof left === "string" && typeof right === "string") return sign(left.toLowerCase(), right.toLowerCase());
  return undefined;
}

function numberOf(value: unknown): number | bigint | undefined {
  if (typeof value === "number" || typeof value === "bigint") return value;
  return typeof value === "string" && NUMERIC.test(value) ? parseNumber(value) : undefined;
}
