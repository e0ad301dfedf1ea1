// Readers for fields that may hold anything: what has the wrong type counts as absent.
import { isObject, type PlainObject } from "@toolweft/manifest";

const NO_FIELDS: PlainObject = Object.freeze({});

export function asObject(value: unknown): PlainObject {
  return isObject(value) ? value : NO_FIELDS;
}

/** A lone value counts as a list of one. */
export function asList(value: unknown): unknown[] {
  if (Array.isArray(value)) return value;
  return value === undefined || value === null ? [] : [value];
}

/** YAML reads an unquoted `404` as a number where its author meant text. */
export function asText(value: unknown): string | undefined {
  if (typeof value === "string") return value === "" ? undefined : value;
  return typeof value === "number" || typeof value === "bigint" ? String(value) : undefined;
}

export function asTexts(value: unknown): string[] {
  return asList(value).flatMap((item) => asText(item) ?? []);
}

export function asFlag(value: unknown): boolean | undefined {
  if (typeof value === "boolean") return value;
  return value === "true" || value === "false" ? value === "true" : undefined;
}
