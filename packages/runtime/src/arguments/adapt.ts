import { isObject, type JsonSchema, mapValues, type PlainObject, parseJson } from "@toolweft/manifest";
import { jsonTypeOf, SchemaView } from "./schema-view.ts";

/** The arguments in which 7 and "7" reach the API as the same thing, or for a group, those of its members. */
export type TextArguments = ReadonlyMap<string, true | TextArguments>;

/** Undoes what hosts and models do to arguments: JSON or a long integer sent as a string, and null for "not given". */
export function adaptArguments(root: JsonSchema, given: PlainObject, sentAsText: TextArguments): PlainObject {
  const view = new SchemaView(root);

  function adapt(value: unknown, schema: unknown, asText: boolean): unknown {
    if (!isObject(schema)) return value;
    const type = jsonTypeOf(value);
    if (!view.canTake(schema, type)) {
      if (typeof value === "string") return fromJsonText(value, schema, asText);
      const isScalar = type === "number" || type === "boolean";
      return asText && isScalar && view.canTake(schema, "string") ? String(value) : value;
    }
    if (typeof value === "string") return asListed(value, schema.enum);
    if (Array.isArray(value)) return value.map((item, index) => adapt(item, view.child(schema, index), asText));
    return isObject(value) ? mapValues(value, (item, key) => adapt(item, view.child(schema, key), asText)) : value;
  }

  function fromJsonText(text: string, schema: JsonSchema, asText: boolean): unknown {
    try {
      const parsed = parseJson(text);
      return view.canTake(schema, jsonTypeOf(parsed)) ? adapt(parsed, schema, asText) : text;
    } catch {
      return text; // The validator says what was expected.
    }
  }

  function adaptGroup(args: PlainObject, schema: unknown, texts: TextArguments): PlainObject {
    const entries = Object.entries(args).flatMap(([name, value]) => {
      const inner = view.child(schema, name);
      const members = texts.get(name);
      if (value === null && members && !view.canTake(inner, "null")) return [];
      const adapted = adapt(value, inner, members === true);
      return [[name, typeof members === "object" && isObject(adapted) ? adaptGroup(adapted, inner, members) : adapted]];
    });
    return Object.fromEntries(entries);
  }

  return adaptGroup(given, root, sentAsText);
}

/** An accent may be part of its letter or follow it, and nobody can see which. */
function asListed(text: string, choices: unknown): string {
  if (!Array.isArray(choices) || choices.includes(text)) return text;
  const composed = text.normalize();
  return choices.find((choice) => typeof choice === "string" && choice.normalize() === composed) ?? text;
}
