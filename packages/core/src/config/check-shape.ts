import { didYouMean, isObject, type JsonSchema, own, toPointer } from "@toolweft/manifest";
import configSchema from "../../config.schema.json";
import { asList, asObject } from "../loose.ts";

// A general validator would say only that no branch of a union fits, and knows nothing of functions or of near keys.

export interface Misfit {
  message: string;
  fix?: string;
  pointer: string;
}

const DEFINITIONS: Record<string, JsonSchema> = configSchema.definitions;
const KINDS: Record<string, string> = {
  string: "text",
  boolean: "true or false",
  array: "a list",
  object: "a mapping",
  integer: "a whole number",
  number: "a number",
};
const DIFFERS_IN_THE_LIBRARY = /^(apis|arazzo|overlay|credentials|files)$/;
const TAKES_A_FUNCTION = /^(include|exclude|pin|match|toolName|title|description|extras)$/;

/** The first way in which a value breaks the config file's schema. */
export function misfitOfConfig(value: unknown): Misfit | undefined {
  return misfitOf(value, configSchema, []);
}

/** The same for the library's options, as far as the file has them in the same form. */
export function misfitOfOptions(options: object, at: string[] = []): Misfit | undefined {
  const shared = Object.entries(options).filter(([key]) => !DIFFERS_IN_THE_LIBRARY.test(key));
  return misfitOf(Object.fromEntries(shared), { type: "object", properties: DEFINITIONS.Config?.properties }, at);
}

function choicesOf(schema: JsonSchema): JsonSchema[] {
  if (schema.$ref)
    return choicesOf(asObject(own(DEFINITIONS, decodeURIComponent(String(schema.$ref).split("/").at(-1) ?? ""))));
  return schema.anyOf ? asList(schema.anyOf).map(asObject).flatMap(choicesOf) : [schema];
}

function hasType(value: unknown, type: unknown): boolean {
  if (type === "integer") return Number.isInteger(value);
  return type === (value === null ? "null" : Array.isArray(value) ? "array" : typeof value);
}

function misfitOf(value: unknown, schema: JsonSchema, at: string[]): Misfit | undefined {
  const misfit = (complaint: string, fix?: string, place = at): Misfit => ({
    message: `${place.join(".") || "The file"} ${complaint}.`,
    fix,
    pointer: toPointer(...place),
  });
  if (value === undefined) return undefined;
  if (typeof value === "function" && at.some((key) => key === "hints" || TAKES_A_FUNCTION.test(key))) return undefined;

  const choices = choicesOf(schema);
  const chosen = choices.find(({ type }) => type === undefined || asList(type).some((one) => hasType(value, one)));
  if (!chosen) {
    const kinds = new Set(choices.flatMap(({ type }) => asList(type)).map((type) => own(KINDS, String(type)) ?? type));
    return misfit(`must be ${[...kinds].join(" or ")}`);
  }
  const allowed = asList(chosen.enum ?? chosen.const).map(String);
  if (allowed.length > 0 && !allowed.includes(String(value))) {
    return misfit(
      `must be ${allowed.length > 1 ? "one of " : ""}${allowed.join(", ")}`,
      didYouMean(String(value), allowed),
    );
  }
  if (typeof value === "number" && value < Number(chosen.minimum)) return misfit(`must be at least ${chosen.minimum}`);
  if (Array.isArray(value)) {
    return value.map((item, index) => misfitOf(item, asObject(chosen.items), [...at, String(index)])).find(Boolean);
  }
  if (!isObject(value) || chosen.type === undefined) return undefined;

  const properties = asObject(chosen.properties);
  for (const [key, item] of Object.entries(value)) {
    const inner = own(properties, key) ?? chosen.additionalProperties;
    const keys = Object.keys(properties);
    const found =
      inner === false
        ? misfit("is no known key", didYouMean(key, keys) ?? `The keys are: ${keys.join(", ")}.`, [...at, key])
        : misfitOf(item, asObject(inner), [...at, key]);
    if (found) return found;
  }
  const missing = asList(chosen.required).find((key) => value[String(key)] === undefined);
  return missing === undefined ? undefined : misfit(`needs "${missing}"`);
}
