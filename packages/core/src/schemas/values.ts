import { isObject, mapValues, ToolweftError } from "@toolweft/manifest";
import { LIMITS } from "../limits.ts";
import { asFlag, asList } from "../loose.ts";

export function typeOfValue(value: unknown): string {
  if (value === null) return "null";
  if (Array.isArray(value)) return "array";
  return typeof value === "bigint" || Number.isInteger(value) ? "integer" : typeof value;
}

export function allowsType(types: readonly unknown[], type: string): boolean {
  return types.includes(type) || (type === "integer" && types.includes("number"));
}

/** One type as itself, and several as a list. */
export function typeKeyword(types: Iterable<unknown>): unknown {
  const all = [...new Set(types)];
  const distinct = all.includes("number") ? all.filter((type) => type !== "integer") : all;
  return distinct.length > 1 ? distinct : distinct[0];
}

/** A value in the type that its schema states, as `"5"` for an integer. Undefined when it has no such form. */
export function inType(value: unknown, type: unknown): unknown {
  const types = asList(type);
  if (types.length === 0 || allowsType(types, typeOfValue(value))) return value;
  if (typeof value === "object") return undefined;
  if (types.includes("string")) return String(value);
  if (types.includes("boolean")) return asFlag(value);
  const number = asNumber(value);
  if (number === undefined || !allowsType(types, typeOfValue(number))) return undefined;
  // An id is often quoted so that no reader rounds it.
  return !Number.isSafeInteger(number) && /^-?\d+$/.test(String(value)) ? BigInt(String(value)) : number;
}

export function asNumber(value: unknown): number | undefined {
  const isNumeric = typeof value === "bigint" || (typeof value === "string" && value.trim() !== "");
  const number = isNumeric ? Number(value) : value;
  return typeof number === "number" && Number.isFinite(number) ? number : undefined;
}

/** A copy that is plain JSON, whatever parser made the value. Only a long integer that stands alone stays a bigint. */
export function literal(value: unknown): unknown {
  let left: number = LIMITS.literalValues;
  const copy = (item: unknown, depth: number): unknown => {
    if (--left < 0 || depth > LIMITS.nesting) {
      const limit = left < 0 ? `${LIMITS.literalValues} values` : `${LIMITS.nesting} levels`;
      throw new ToolweftError("limit-exceeded", `An enum or a default is past the limit of ${limit}.`);
    }
    if (item instanceof Date) return item.toJSON()?.replace("T00:00:00.000Z", "") ?? null;
    if (Array.isArray(item)) return item.map((inner) => copy(inner, depth + 1));
    if (isObject(item)) return mapValues(item, (inner) => copy(inner, depth + 1));
    if (typeof item === "bigint") return depth === 0 ? item : String(item);
    return typeof item === "number" && !Number.isFinite(item) ? String(item) : (item ?? null);
  };
  return typeof value === "string" ? value : copy(value, 0);
}

/** Equal for equal values. */
export function valueKey(value: unknown): unknown {
  return typeof value === "object" ? `\0${JSON.stringify(value)}` : value;
}

export function distinctValues(values: unknown[]): unknown[] {
  return [...new Map(values.map((value) => [valueKey(value), value])).values()];
}
