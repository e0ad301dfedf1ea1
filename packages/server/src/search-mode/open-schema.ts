import { estimateTokens, isObject, type JsonSchema } from "@toolweft/manifest";
import { SERVER_LIMITS } from "../limits.ts";
import type { SchemaTree } from "./schema-tree.ts";

export interface OpenedSchema {
  schema: JsonSchema;
  /** Where the next page of a very wide schema starts. */
  nextOffset?: number;
}

const MAX_LEVELS = 8;
const SHOWN_CHOICES = 30;
const SHOWN_KEYS = 6;
const PAGED = ["properties", "anyOf", "oneOf", "allOf", "enum"];

export const fitsBudget = (schema: JsonSchema): boolean =>
  estimateTokens(JSON.stringify(schema)) <= SERVER_LIMITS.describeTokens;

/** As many levels of a schema as the budget holds. What stays closed has an `open` with its path. */
export function openSchema(tree: SchemaTree, root: JsonSchema, path: string, offset = 0): OpenedSchema {
  function render(schema: JsonSchema, at: string, levels: number, terse = false): JsonSchema {
    const { description, ...constraints } = schema;
    const own = terse && at !== path ? constraints : schema;
    const open = at.replace(/^\./, "");
    if (at !== path && Array.isArray(schema.enum) && schema.enum.length > SHOWN_CHOICES) {
      return { type: schema.type, description: own.description, examples: schema.enum.slice(0, SHOWN_KEYS), open };
    }
    if (levels <= 0 && !isSimple(schema))
      return { type: schema.type, description: own.description, holds: keysOf(schema), open };
    return tree.map(own, (child, step) => render(child, at + step, levels - (step === "[]" ? 0.5 : 1), terse));
  }

  /** A scalar, or a list or choice of scalars, costs less open than closed. */
  const isSimple = (schema: JsonSchema): boolean =>
    !schema.properties && [...tree.children(schema).values()].every((child) => tree.children(child).size === 0);

  /** A constant tells the branches of a choice apart. */
  function keysOf(schema: JsonSchema): string | undefined {
    const { properties } = schema.items ? tree.resolve(schema.items) : schema;
    if (!isObject(properties)) return undefined;
    const keys = Object.entries(properties)
      .slice(0, SHOWN_KEYS)
      .map(([name, child]) => {
        const { const: constant, enum: choices } = tree.resolve(child);
        const only = constant ?? (Array.isArray(choices) && choices.length === 1 ? choices[0] : undefined);
        return only === undefined ? name : `${name}=${only}`;
      });
    return keys.join(", ") + (Object.keys(properties).length > SHOWN_KEYS ? ", …" : "");
  }

  const first = render(root, path, 1);
  if (offset > 0 || !fitsBudget(first)) return pageOf(first, offset);
  let best = first;
  for (let levels = 2; levels <= MAX_LEVELS; levels++) {
    const deeper = render(root, path, levels);
    if (fitsBudget(deeper)) best = deeper;
    else {
      // The names of a body's fields are worth more than the descriptions beside it.
      const terse = levels === 2 && path === "" ? render(root, path, levels, true) : undefined;
      return { schema: terse && fitsBudget(terse) ? terse : best };
    }
  }
  return { schema: best };
}

/** The part of a schema's widest keyword that fits, from `offset` on. */
function pageOf(schema: JsonSchema, offset: number): OpenedSchema {
  const sizeOf = (keyword: string): number => JSON.stringify(schema[keyword] ?? "").length;
  const [keyword = "properties"] = PAGED.toSorted((a, b) => sizeOf(b) - sizeOf(a));
  const entries = Object.entries((schema[keyword] ?? {}) as object);
  let left = SERVER_LIMITS.describeTokens;
  let end = offset;
  while (end < entries.length && left > 0) left -= estimateTokens(JSON.stringify(entries[end++]));

  const shown = entries.slice(offset, end);
  const part = keyword === "properties" ? Object.fromEntries(shown) : shown.map(([, value]) => value);
  return {
    schema: entries.length > 0 ? { ...schema, [keyword]: part } : schema,
    nextOffset: end < entries.length ? end : undefined,
  };
}
