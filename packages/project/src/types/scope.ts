import { isObject, type JsonSchema, own, type PlainObject } from "@toolweft/manifest";
import { definitionName } from "@toolweft/runtime/handlers";
import type { TypeNames } from "./syntax.ts";

/** What a schema's references point into, and what the generated code calls each. */
export interface Scope {
  definitions: Record<string, JsonSchema>;
  identifiers: Map<string, string>;
}

export function scopeOf(definitions: unknown, names: TypeNames, prefix = ""): Scope {
  const all = isObject(definitions) ? (definitions as Scope["definitions"]) : {};
  return {
    definitions: all,
    identifiers: new Map(Object.keys(all).map((name) => [name, names.take(`${prefix} ${name}`)])),
  };
}

/** The name that a schema refers to, if its scope has it. */
export function referenceOf({ $ref }: JsonSchema, { definitions }: Scope): string | undefined {
  const name = typeof $ref === "string" ? definitionName($ref) : undefined;
  return name !== undefined && own(definitions, name) !== undefined ? name : undefined;
}

/** Whether other schemas apply to the same value. */
export const isCombined = ({ $ref, allOf, anyOf, oneOf }: JsonSchema): boolean =>
  ($ref ?? allOf ?? anyOf ?? oneOf) !== undefined;

export const typesOf = ({ type }: JsonSchema): string[] =>
  typeof type === "string" ? [type] : ((type ?? []) as string[]);

export const fieldsOf = ({ properties }: JsonSchema): PlainObject => (isObject(properties) ? properties : {});

/** The values that `const` or `enum` allows, if all are scalars. */
export function scalarChoices(schema: JsonSchema): unknown[] | undefined {
  const choices = "const" in schema ? [schema.const] : (schema.enum as unknown[] | undefined);
  return choices?.every((choice) => choice === null || typeof choice !== "object") ? choices : undefined;
}
