import { compact, type JsonSchema } from "@toolweft/manifest";
import { asList } from "../loose.ts";
import { mapEverywhere, mapInner, resolved } from "../shaping/schemas/definitions.ts";
import { limitDepth } from "../shaping/schemas/depth.ts";
import { keywordsWhere, NOTES } from "../shaping/schemas/keywords.ts";
import { clip } from "../text/summarise.ts";
import type { SizeLimit } from "./sizes.ts";

/** A way to make a listed schema smaller. Calls are still checked against the whole. */
interface Reduction {
  /** The limits that it is tried for. Absent for all, and for a schema that is too large with its references written out. */
  only?: SizeLimit[];
  reduce(schema: JsonSchema): JsonSchema;
}

const shortDescriptions: Reduction = {
  only: ["schemaBytes"],
  reduce: (root) =>
    mapEverywhere(root, (schema) =>
      typeof schema.description === "string" ? { ...schema, description: clip(schema.description, 80) } : schema,
    ),
};

const noNotesBelow = (depth: number): Reduction => ({
  only: ["schemaBytes"],
  reduce: (root) =>
    mapEverywhere(root, (schema, at) =>
      at > depth ? keywordsWhere(schema, (keyword) => !NOTES.has(keyword)) : schema,
    ),
});

const noEnumsOver = (most: number): Reduction => ({
  only: ["schemaBytes", "schemaEnumValues"],
  reduce: (root) =>
    mapEverywhere(root, (schema) =>
      asList(schema.enum).length > most ? compact({ ...schema, enum: undefined }) : schema,
    ),
});

const noDeeperThan = (depth: number): Reduction => ({ reduce: (root) => limitDepth(root, depth) });

/** What costs a model least comes first. */
export const REDUCTIONS: readonly Reduction[] = [
  shortDescriptions,
  noNotesBelow(2),
  noEnumsOver(200),
  noEnumsOver(50),
  noNotesBelow(1),
  ...[8, 6, 5, 4, 3, 2].map(noDeeperThan),
  noEnumsOver(12),
  noNotesBelow(0),
  noDeeperThan(1),
  noEnumsOver(0),
  noDeeperThan(0),
];

/** For unions that are too large to write out at any depth. */
export function withBareArguments(root: JsonSchema): JsonSchema {
  const { $defs: _, ...own } = root;
  const bare = (schema: JsonSchema): JsonSchema =>
    keywordsWhere(resolved(schema, root), (keyword) => keyword === "type" || keyword === "description");
  return mapInner(own, bare);
}
