import {
  type Accepts,
  EXPLICIT_NULL,
  isObject,
  type JsonSchema,
  own,
  type PlainObject,
  setOwn,
  structureIn,
} from "@toolweft/manifest";
import { checkForm, invalidArguments } from "./check.ts";
import { jsonTypeOf, SchemaView } from "./schema-view.ts";

/** Undoes what a host profile did to a schema: arguments for the listed one become arguments for the real one. */
export function restoreArguments(
  { inputSchema, accepts }: { inputSchema: JsonSchema; accepts?: Accepts },
  given: PlainObject,
): PlainObject {
  if (!accepts || !(accepts.keys || accepts.jsonText)) return given;
  const { keys, jsonText, otherFields, nullMeansAbsent } = accepts;
  const listedView = new SchemaView(inputSchema);
  const realView = new SchemaView(accepts.schema);

  function restore(value: unknown, listed: unknown, real: unknown): unknown {
    if (!isObject(listed)) return value;
    if (typeof value === "string") return fromText(value, listed, real);
    if (Array.isArray(value))
      return value.map((item, index) => restore(item, listedView.child(listed, index), realView.child(real, index)));
    return isObject(value) ? restoreFields(value, listed, real) : value;
  }

  function fromText(text: string, listed: JsonSchema, real: unknown): unknown {
    const structure = structureIn(text);
    if (structure === undefined) return text;
    const type = jsonTypeOf(structure);
    if (!realView.canTake(real, type)) return text;
    // Hosts also send as text what they could have sent as it is.
    if (listedView.canTake(listed, type))
      return realView.canTake(real, "string") ? text : restore(structure, listed, real);
    return jsonText ? structure : text;
  }

  function restoreFields(object: PlainObject, listed: JsonSchema, real: unknown): PlainObject {
    const restored: PlainObject = {};
    const listedKeys = listedView.keys(listed);
    for (const [key, item] of Object.entries(object)) {
      if (!listedKeys.includes(key)) setOwn(restored, key, item);
      else if (key === otherFields) addOthers(restored, item, key);
      else {
        const name = own(keys, key) ?? key;
        const schema = realView.child(real, name);
        const takesNull = (): boolean => realView.canTake(schema, "null");
        if (nullMeansAbsent && item === null && !(takesNull() && realView.requires(real, name, object))) continue;
        const isNull = nullMeansAbsent && item === EXPLICIT_NULL && takesNull();
        setOwn(restored, name, isNull ? null : restore(item, listedView.child(listed, key), schema));
      }
    }
    return restored;
  }

  checkForm(given);
  return restoreFields(given, inputSchema, accepts.schema);
}

function addOthers(fields: PlainObject, given: unknown, key: string): void {
  const others = typeof given === "string" ? structureIn(given.trim() || "{}") : (given ?? {});
  if (!isObject(others)) throw invalidArguments(`Nothing was sent: ${key} must be an object, as JSON text.`);
  for (const [name, value] of Object.entries(others)) if (own(fields, name) === undefined) setOwn(fields, name, value);
}
