import { isObject, type JsonSchema, own, type PlainObject } from "@toolweft/manifest";

export type JsonType = "string" | "number" | "boolean" | "null" | "array" | "object";

export function jsonTypeOf(value: unknown): JsonType {
  if (value === null) return "null";
  if (Array.isArray(value)) return "array";
  return typeof value === "bigint" ? "number" : (typeof value as JsonType);
}

export const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

/** Answers questions about the parts of one self-contained schema. */
export class SchemaView {
  private readonly answers = new WeakMap<JsonSchema, Partial<Record<JsonType, boolean>>>();

  constructor(private readonly root: JsonSchema) {}

  canTake(schema: unknown, type: JsonType): boolean {
    if (!isObject(schema)) return schema !== false;
    const known = this.answers.getOrInsert(schema, {});
    if (known[type] === undefined) {
      known[type] = false; // What a branch hears that leads back here.
      known[type] = this.fits(schema, type);
    }
    return known[type];
  }

  private fits(schema: JsonSchema, type: JsonType): boolean {
    const stated = [schema.type ?? type].flat();
    if (!stated.includes(type) && !(type === "number" && stated.includes("integer"))) return false;
    const choices = "const" in schema ? [schema.const] : schema.enum;
    if (Array.isArray(choices) && !choices.some((choice) => jsonTypeOf(choice) === type)) return false;

    const takes = (part: unknown): boolean => this.canTake(part, type);
    return (
      [this.target(schema), ...listOf(schema.allOf)].every(takes) &&
      [schema.anyOf, schema.oneOf].every((branches) => !Array.isArray(branches) || branches.some(takes))
    );
  }

  /** What any branch says of a property or an item. */
  child(schema: unknown, key: string | number): unknown {
    const said = [...this.branches(schema)]
      .map((branch) =>
        typeof key === "number"
          ? (listOf(branch.prefixItems)[key] ?? branch.items)
          : (own(branch.properties as PlainObject | undefined, key) ?? branch.additionalProperties),
      )
      .filter(isObject);
    return said.length > 1 ? { anyOf: said } : said[0];
  }

  /** The properties that any branch declares. */
  keys(schema: unknown): string[] {
    return [...new Set([...this.branches(schema)].flatMap(({ properties }) => Object.keys(properties ?? {})))];
  }

  /** Whether a branch that `object` may belong to requires the property. */
  requires(schema: unknown, key: string, object: PlainObject): boolean {
    const contradicts = ([name, field]: [string, JsonSchema]): boolean => {
      const choices = isObject(field) && ("const" in field ? [field.const] : field.enum);
      return Array.isArray(choices) && (own(object, name) ?? null) !== null && !choices.includes(object[name]);
    };
    return [...this.branches(schema)].some(
      ({ required, properties }) =>
        listOf(required).includes(key) &&
        !Object.entries((properties ?? {}) as Record<string, JsonSchema>).some(contradicts),
    );
  }

  takesOnlyIntegers(schema: unknown): boolean {
    const types = [...this.branches(schema)].flatMap(({ type }) => type ?? []);
    return types.includes("integer") && !types.includes("number");
  }

  /** The schema, and each one that it refers to or offers in its place. */
  branches(schema: unknown, found = new Set<JsonSchema>()): Set<JsonSchema> {
    if (!isObject(schema) || found.has(schema)) return found;
    found.add(schema);
    const parts = [this.target(schema), ...[schema.allOf, schema.anyOf, schema.oneOf].flatMap(listOf)];
    for (const part of parts) this.branches(part, found);
    return found;
  }

  private target({ $ref }: JsonSchema): unknown {
    if (typeof $ref !== "string") return undefined;
    return own(this.root.$defs as PlainObject | undefined, decodeURIComponent($ref.replace("#/$defs/", "")));
  }
}
