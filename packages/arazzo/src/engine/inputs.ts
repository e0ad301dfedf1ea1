import {
  isObject,
  type JsonSchema,
  own,
  type PlainObject,
  percentDecoded,
  setOwn,
  type Workflow,
  type WorkflowHost,
} from "@toolweft/manifest";
import { parsePointer, valueAt } from "../values/paths.ts";

export function propertiesOf(schema: unknown): PlainObject {
  return isObject(schema) && isObject(schema.properties) ? schema.properties : {};
}

/** A subschema, with what it refers to in `root`. */
export function dereferenced(schema: unknown, root: JsonSchema): JsonSchema {
  if (!isObject(schema)) return {};
  if (typeof schema.$ref !== "string" || !schema.$ref.startsWith("#/")) return schema;
  const target = valueAt(root, parsePointer(percentDecoded(schema.$ref.slice(1))));
  return isObject(target) ? { ...target, ...schema } : schema;
}

/** Fills in the defaults of the inputs, and of the objects among them. */
function withDefaults(root: JsonSchema, given: PlainObject, schema = root): PlainObject {
  const filled = { ...given };
  for (const [name, declared] of Object.entries(propertiesOf(schema))) {
    const property = dereferenced(declared, root);
    const value = own(given, name);
    if (isObject(value)) setOwn(filled, name, withDefaults(root, value, property));
    else if (value === undefined && property.default !== undefined) setOwn(filled, name, property.default);
  }
  return filled;
}

/** The inputs that a run starts with. It throws what is wrong with the given ones. */
export async function checkedInputs(
  { inputSchema }: Workflow,
  given: PlainObject,
  host: Pick<WorkflowHost, "checkArguments">,
): Promise<PlainObject> {
  const checked = await host.checkArguments(inputSchema, isObject(given) ? withDefaults(inputSchema, given) : given);
  // An object that came as JSON text gets its defaults only now.
  return withDefaults(inputSchema, checked);
}

/** What a called workflow takes of the values on offer. An id that came as a number may be declared a string. */
export function inputsFor(schema: JsonSchema, offered: PlainObject): PlainObject {
  const inputs: PlainObject = {};
  for (const [name, declared] of Object.entries(propertiesOf(schema))) {
    const value = own(offered, name);
    const isNumber = typeof value === "number" || typeof value === "bigint";
    const { type } = dereferenced(declared, schema);
    const wantsText = isNumber && type === "string";
    // APIs say null for what they lack.
    const isAbsent = value === undefined || (value === null && type !== undefined && ![type].flat().includes("null"));
    if (!isAbsent) setOwn<unknown>(inputs, name, wantsText ? String(value) : value);
  }
  return withDefaults(schema, inputs);
}
