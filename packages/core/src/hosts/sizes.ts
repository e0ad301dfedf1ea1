import type { HostLimits, JsonSchema } from "@toolweft/manifest";
import { asList } from "../loose.ts";
import { innerOf, schemasIn, targetOf } from "../shaping/schemas/definitions.ts";
import { fieldsOf } from "../shaping/schemas/keywords.ts";

const total = (root: JsonSchema, count: (schema: JsonSchema) => number): number =>
  schemasIn(root).reduce((sum, schema) => sum + count(schema), 0);

const MEASURES = {
  schemaLevels: { unit: "levels", measure: levelsOf },
  schemaProperties: {
    unit: "properties",
    measure: (root: JsonSchema) => total(root, (schema) => fieldsOf(schema).length),
  },
  schemaEnumValues: {
    unit: "enum values",
    measure: (root: JsonSchema) => total(root, (schema) => asList(schema.enum).length),
  },
  schemaBytes: { unit: "bytes", measure: (root: JsonSchema) => new TextEncoder().encode(JSON.stringify(root)).length },
};

export type SizeLimit = keyof typeof MEASURES;

/** The first of a host's limits that a schema is past. */
export function excessOf(root: JsonSchema, host: HostLimits): { limit: SizeLimit; reason: string } | undefined {
  for (const [limit, { unit, measure }] of Object.entries(MEASURES) as [SizeLimit, (typeof MEASURES)[SizeLimit]][]) {
    const most = host[limit];
    const size = most === undefined ? 0 : measure(root);
    if (size > (most ?? 0)) return { limit, reason: `its schema has ${size} ${unit}, and the limit is ${most}` };
  }
  return undefined;
}

/** Objects and arrays count, also through references. A cycle counts once. */
function levelsOf(root: JsonSchema): number {
  const known = new Map<unknown, number>();
  function levels(schema: JsonSchema): number {
    const { $ref } = schema;
    if ($ref && !known.has($ref)) known.set($ref, 0).set($ref, levels(targetOf($ref, root)));
    const below = innerOf(schema).reduce((most, inner) => Math.max(most, levels(inner)), known.get($ref) ?? 0);
    return below + (schema.properties || schema.items ? 1 : 0);
  }
  return levels(root);
}
