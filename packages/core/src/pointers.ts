import { own, type PlainObject } from "@toolweft/manifest";

export function valueAt(root: unknown, tokens: readonly string[]): unknown {
  let value = root;
  for (const token of tokens) value = isContainer(value) ? own(value, token) : undefined;
  return value;
}

/** An object or an array. */
export function isContainer(value: unknown): value is PlainObject {
  return typeof value === "object" && value !== null;
}
