import { isObject, own, setOwn, tokensOf } from "@toolweft/manifest";

const INDEX = /^(?:0|[1-9]\d*)$/;

export function parsePointer(pointer: string): string[] {
  if (pointer !== "" && !pointer.startsWith("/")) throw new SyntaxError('a JSON Pointer starts with "/"');
  if (/~(?![01])/.test(pointer)) throw new SyntaxError('in a JSON Pointer "~" is written "~0"');
  return tokensOf(pointer);
}

/** Undefined when the path leads nowhere. */
export function valueAt(root: unknown, path: readonly string[]): unknown {
  return path.reduce(childOf, root);
}

function childOf(parent: unknown, key: string): unknown {
  if (isObject(parent)) return own(parent, key);
  if (key === "length" && (Array.isArray(parent) || typeof parent === "string")) return parent.length;
  return Array.isArray(parent) && INDEX.test(key) ? parent[Number(key)] : undefined;
}

/** A copy with `value` at `path`. Missing parents are made, and `-` appends to an array. */
export function withValueAt(root: unknown, [key, ...rest]: readonly string[], value: unknown): unknown {
  if (key === undefined) return value;
  const parent = root ?? (key === "0" || key === "-" ? [] : {});
  if (isObject(parent)) {
    const copy = { ...parent };
    setOwn(copy, key, withValueAt(own(parent, key), rest, value));
    return copy;
  }
  if (!Array.isArray(parent)) throw new Error(`a ${typeof parent} has no "${key}"`);
  const index = key === "-" ? parent.length : INDEX.test(key) ? Number(key) : Number.NaN;
  if (!(index <= parent.length)) throw new Error(`an array of ${parent.length} has no place "${key}"`);
  return parent.toSpliced(index, 1, withValueAt(parent[index], rest, value));
}
