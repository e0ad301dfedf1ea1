import { isObject, own, type PlainObject, setOwn, valueAt } from "@toolweft/manifest";
import type { Location } from "./json-path.ts";

const REMOVED = Symbol("removed");

export const at = (document: unknown, location: Location): unknown => valueAt(document, location.map(String));

export const removing = (document: unknown, locations: Location[]): unknown =>
  edited(document, locations, () => REMOVED);

/** It throws where a value and `update` are of kinds that cannot be merged. */
export function updating(document: unknown, locations: Location[], update: unknown): unknown {
  const targets = locations.map((location) => at(document, location));
  const kinds = new Set(targets.filter((target) => target !== null).map(kindOf));
  if (kinds.size > 1) throw new Error(`its targets must be of one kind, and are ${[...kinds].join(" and ")}`);
  return edited(document, locations, (target) =>
    Array.isArray(target)
      ? target.concat(Array.isArray(update) ? update : [update])
      : merged(target, update, "its target"),
  );
}

/** Copies only what leads to a change, so that values which YAML aliases share do not change together. */
function edited(value: unknown, locations: Location[], change: (value: unknown) => unknown, depth = 0): unknown {
  const deeper = locations.filter(({ length }) => length > depth);
  const below = Map.groupBy(deeper, (location) => String(location[depth]));
  const editChild = (child: unknown, key: string): unknown => {
    const inner = below.get(key);
    return inner ? edited(child, inner, change, depth + 1) : child;
  };

  let copy = value;
  if (below.size > 0 && Array.isArray(value)) {
    copy = value.map((item, index) => editChild(item, String(index))).filter((item) => item !== REMOVED);
  } else if (below.size > 0 && isObject(value)) {
    const entries = Object.entries(value).map(([key, item]) => [key, editChild(item, key)]);
    copy = Object.fromEntries(entries.filter(([, item]) => item !== REMOVED));
  }
  return locations.some(({ length }) => length === depth) ? change(copy) : copy;
}

const kindOf = (value: unknown): string =>
  Array.isArray(value) ? "a list" : isObject(value) ? "an object" : "a plain value";

function merged(target: unknown, update: unknown, name: string): unknown {
  // In YAML, a key with nothing under it is null.
  if (target === undefined || target === null) return update;
  if (update === null && typeof target === "object") return target;
  if (kindOf(target) !== kindOf(update))
    throw new Error(`${name} is ${kindOf(target)}, and is given ${kindOf(update)}`);
  if (Array.isArray(target)) return target.concat(update);
  if (!isObject(target)) return update;
  const result: PlainObject = { ...target };
  for (const [key, value] of Object.entries(update as PlainObject))
    setOwn(result, key, merged(own(target, key), value, `"${key}"`));
  return result;
}
