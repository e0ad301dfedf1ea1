import { isObject, type JsonSchema, own, type PlainObject } from "@toolweft/manifest";
import { listOf } from "../../arguments/schema-view.ts";
import { SCALAR_RULES } from "./scalar-rules.ts";
import { STRUCTURE_RULES } from "./structure-rules.ts";

/** The first thing that is wrong with a value. It never quotes the value, which may be a secret. */
export interface Mismatch {
  path: readonly (string | number)[];
  message: string;
}

/** What a schema's references point into, by name. */
export type Definitions = Readonly<Record<string, unknown>>;

export const definitionName = (reference: string): string =>
  decodeURIComponent(reference.slice(reference.lastIndexOf("/") + 1));

/**
 * Reads a manifest's schemas directly. A validator says only whether a value fits, and dropping undeclared fields
 * also needs to know which branches it fits. It remembers verdicts, so make one for each message.
 */
export class Checker {
  private readonly verdicts = new Map<unknown, Map<object, Mismatch | undefined>>();

  /** Unless `exact`, `oneOf` is read as `anyOf`, as it is for a tool's arguments. */
  constructor(
    private readonly definitions: Definitions | undefined,
    readonly exact = false,
  ) {}

  mismatch(schema: unknown, value: unknown): Mismatch | undefined {
    if (!isObject(schema)) return schema === false ? { path: [], message: "must be left out" } : undefined;
    for (const keyword in schema) {
      const rule = SCALAR_RULES.get(keyword) ?? STRUCTURE_RULES.get(keyword);
      const wrong = rule?.(schema[keyword] as never, value, schema, this);
      if (wrong) return typeof wrong === "string" ? { path: [], message: wrong } : wrong;
    }
    return undefined;
  }

  fits(schema: unknown, value: unknown): boolean {
    return !this.branchMismatch(schema, value);
  }

  /** Without the memory, a recursive union would take exponential time. */
  branchMismatch(schema: unknown, value: unknown): Mismatch | undefined {
    if (typeof value !== "object" || value === null) return this.mismatch(schema, value);
    const known = this.verdicts.getOrInsertComputed(schema, () => new Map());
    return known.getOrInsertComputed(value, () => this.mismatch(schema, value));
  }

  target({ $ref }: JsonSchema): unknown {
    return typeof $ref === "string" ? own(this.definitions, definitionName($ref)) : undefined;
  }

  /** The schema, and each one that it brings to bear on this same value. */
  applying(schema: unknown, value: unknown, found: JsonSchema[] = []): JsonSchema[] {
    if (!isObject(schema) || found.includes(schema)) return found;
    found.push(schema);
    const parts = [this.target(schema), ...listOf(schema.allOf)];
    for (const branch of [...listOf(schema.anyOf), ...listOf(schema.oneOf)]) {
      if (this.fits(branch, value)) parts.push(branch);
    }
    if (schema.if !== undefined)
      parts.push(...(this.fits(schema.if, value) ? [schema.if, schema.then] : [schema.else]));
    if (isObject(schema.dependentSchemas) && isObject(value)) {
      parts.push(...Object.keys(value).map((key) => own(schema.dependentSchemas as PlainObject, key)));
    }
    for (const part of parts) this.applying(part, value, found);
    return found;
  }
}

/** `body.items[0].id must be of type integer` */
export function describeMismatch({ path, message }: Mismatch, root = ""): string {
  const place = path.map((key) => (typeof key === "number" ? `[${key}]` : `.${key.slice(0, 100)}`)).join("");
  return `${(root + place).replace(/^\./, "") || "The input"} ${message}`;
}
