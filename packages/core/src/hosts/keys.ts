import type { HostLimits, JsonSchema } from "@toolweft/manifest";
import { mapEverywhere, schemasIn } from "../shaping/schemas/definitions.ts";
import { fieldsOf, requiredOf, withFields } from "../shaping/schemas/keywords.ts";
import { Names, safeKey } from "../text/names.ts";

const keysOf = (schema: JsonSchema): string[] => fieldsOf(schema).map(([key]) => key);

/** Hands out keys that the schema has nowhere, so that each has one meaning in the whole tool. */
export function freeKeys(root: JsonSchema): Names {
  return new Names(schemasIn(root).flatMap(keysOf));
}

export function refusedKeys(root: JsonSchema, { identifiers }: HostLimits): string[] {
  if (!identifiers) return keysOf(root).filter((key) => !/^[\w.-]{1,64}$/.test(key));
  return [...new Set(schemasIn(root).flatMap(keysOf))].filter((key) => !/^[A-Za-z_]\w{0,63}$/.test(key));
}

/** Renames the keys that a host refuses. `keys` gives the real key for each new one. */
export function withFitKeys(
  root: JsonSchema,
  host: HostLimits,
  free: Names,
): { schema: JsonSchema; keys?: Record<string, string> } {
  const refused = refusedKeys(root, host);
  if (refused.length === 0) return { schema: root };
  const spelt = (key: string): string =>
    host.identifiers ? safeKey(key).replace(/\W/g, "_").replace(/^\d/, "_$&") : safeKey(key);
  const aliases = new Map(refused.map((key) => [key, free.take(spelt(key) || "field")]));
  const aliasOf = (key: string): string => aliases.get(key) ?? key;
  const renamed = (schema: JsonSchema): JsonSchema =>
    schema.properties
      ? withFields(
          schema,
          fieldsOf(schema).map(([key, field]) => [aliasOf(key), field]),
          requiredOf(schema).map(aliasOf),
        )
      : schema;
  return {
    schema: host.identifiers ? mapEverywhere(root, renamed) : renamed(root),
    keys: Object.fromEntries([...aliases].map(([key, alias]) => [alias, key])),
  };
}
