import { type DottedKeys, isObject, own } from "@toolweft/manifest";

/** A value's scalars, each under the key that AWS's query APIs read it by. */
export function dottedScalars(name: string, value: unknown, keys: DottedKeys = {}, parent = ""): [string, unknown][] {
  const { member, entry, items, fields } = keys;
  const key = parent + (keys.key ?? name);
  const numbered = member ? `${key}.${member}.` : `${key}.`;
  if (value === null || value === undefined) return [];
  if (Array.isArray(value)) {
    if (value.length === 0 && member) return [[key, ""]];
    return value.flatMap((item, at) => dottedScalars(`${at + 1}`, item, items, numbered));
  }
  if (!isObject(value)) return [[key, value]];
  return Object.entries(value).flatMap(([field, item], at) => {
    if (!entry) return dottedScalars(field, item, own(fields, field), `${key}.`);
    const start = `${numbered}${at + 1}.`;
    return [[start + entry.key, field], ...dottedScalars(entry.value, item, items, start)];
  });
}
