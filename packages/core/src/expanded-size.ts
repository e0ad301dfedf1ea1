import { isContainer, type PlainObject } from "@toolweft/manifest";

/** About what any value takes in JSON, with its punctuation. */
const SMALLEST_VALUE = 4;

/** A shared value costs nothing to make, but everything that later walks the document pays for each use. */
export function expandedSize(value: unknown, sizes = new Map<PlainObject, number>()): number {
  if (!isContainer(value)) return SMALLEST_VALUE + (typeof value === "string" ? value.length : 0);
  let size = sizes.get(value);
  if (size !== undefined) return size;
  size = SMALLEST_VALUE;
  sizes.set(value, size);
  for (const item of Object.values(value)) size += expandedSize(item, sizes);
  if (!Array.isArray(value)) for (const key of Object.keys(value)) size += key.length;
  sizes.set(value, size);
  return size;
}
