import { isObject, type JsonSchema, mapValues, type PlainObject, parseJson } from "@toolweft/manifest";
import { jsonTypeOf, SchemaView } from "./schema-view.ts";

/**
 * Undoes what hosts and models do to arguments: JSON or a long integer sent as a string, and null for "not given".
 * `sentAsText` names the arguments in which 7 and "7" reach the API as the same thing.
 */
export function adaptArguments(root: JsonSchema, given: PlainObject, sentAsText: ReadonlySet<string>): PlainObject {
  const view = new SchemaView(root);

  function adapt(value: unknown, schema: unknown, asText: boolean): unknown {
    if (!isObject(schema)) return value;
    const type = jsonTypeOf(value);
    if (!view.canTake(schema, type)) {
      if (typeof value === "string") return fromJsonText(value, schema, asText);
      const isScalar = type === "number" || type === "boolean";
      return asText && isScalar && view.canTake(schema, "string") ? String(value) : value;
    }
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

  const meansAbsent = (name: string, value: unknown): boolean =>
    value === null && sentAsText.has(name) && !view.canTake(view.child(root, name), "null");

  return Object.fromEntries(
    Object.entries(given)
      .filter(([name, value]) => !meansAbsent(name, value))
      .map(([name, value]) => [name, adapt(value, view.child(root, name), sentAsText.has(name))]),
  );
}
