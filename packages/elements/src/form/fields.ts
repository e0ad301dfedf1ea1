import { isObject, type JsonSchema, own, stringifyJson } from "@toolweft/manifest";
import { choicesOf, flattened, propertiesOf, requiredOf, typeName, typesOf, variantsOf } from "./shapes.ts";

/** Where a field stands in its form. */
export interface Place {
  name: string;
  required: boolean;
  depth: number;
  root: JsonSchema;
}

/** One input of a form, with what has been entered. */
export type Field = Place & { id: string; schema: JsonSchema; type: string; error?: string } & Entry;

type Entry =
  | { kind: "text" | "number" | "json"; text: string }
  | { kind: "choice"; choices: unknown[]; index: number }
  | { kind: "file"; file?: File }
  | { kind: "list"; items: Field[] }
  | { kind: "union"; variants: JsonSchema[]; index: number; chosen: Field }
  /** Its fields are made when it is opened, since a schema may be endless. */
  | { kind: "group"; fields?: Field[]; showsAll?: boolean };

export type FieldOf<Kind> = Field & { kind: Kind };

let fieldsMade = 0;

/** A field that holds `value`. What its usual control cannot hold is kept as JSON, so that nothing is lost. */
export function fieldFor(given: unknown, place: Place, value?: unknown): Field {
  const whole = flattened(given, place.root);
  const variants = variantsOf(whole, place.root);
  const schema = variants.length === 1 ? { ...variants[0], ...pick(whole, "description") } : whole;
  const entry = variants.length === 1 ? entryFor(schema, place, value) : unionFor(variants, place, value);
  const { name, required, depth, root } = place;
  const common = { name, required, depth, root, schema, id: `field-${fieldsMade++}`, type: typeName(schema, root) };
  return { ...common, ...(entry ?? { kind: "json", text: value === undefined ? "" : stringifyJson(value, 2) }) };
}

/** The required ones come first. A key that the schema lacks gets a field too. */
export function fieldsOf(schema: JsonSchema, { depth, root }: Place, values: Record<string, unknown> = {}): Field[] {
  const [properties, required] = [propertiesOf(schema), requiredOf(schema)];
  const names = [...new Set([...Object.keys(properties), ...required, ...Object.keys(values)])];
  return names
    .map((name) => {
      const property = flattened(own(properties, name), root);
      // A workflow's input and a parameter are filled in from their defaults.
      const isNeeded = required.includes(name) && !(depth === 0 && "default" in property);
      return fieldFor(property, { name, required: isNeeded, depth: depth + 1, root }, own(values, name));
    })
    .sort((first, second) => Number(second.required) - Number(first.required));
}

export function itemFor(schema: JsonSchema, list: Place, value?: unknown): Field {
  return fieldFor(schema.items, { ...list, required: true, depth: list.depth + 1 }, value);
}

function entryFor(schema: JsonSchema, place: Place, value: unknown): Entry | undefined {
  const isNew = value === undefined;
  const choices = choicesOf(schema);
  if (choices) {
    const index = isNew ? (choices.length === 1 && place.required ? 0 : -1) : choices.indexOf(value);
    return isNew || index >= 0 ? { kind: "choice", choices, index } : undefined;
  }
  if (schema.contentEncoding === "base64") return isNew ? { kind: "file" } : undefined;

  const types = typesOf(schema);
  if (types.includes("string") && types.every(isScalar)) {
    return isNew || (typeof value === "string" && /^.+$/.test(value)) ? { kind: "text", text: value ?? "" } : undefined;
  }
  if (types.length > 0 && types.every((type) => type === "number" || type === "integer")) {
    const fits = isNew || typeof value === "number" || typeof value === "bigint";
    return fits ? { kind: "number", text: String(value ?? "") } : undefined;
  }
  if (types.join() === "array" && isObject(schema.items)) {
    if (!isNew && !(Array.isArray(value) && value.length > 0)) return undefined;
    return { kind: "list", items: ((value ?? []) as unknown[]).map((item) => itemFor(schema, place, item)) };
  }
  if (types.join() !== "object" || (place.depth > 0 && Object.keys(propertiesOf(schema)).length === 0))
    return undefined;
  if (!isNew && !(isObject(value) && (place.depth === 0 || Object.keys(value).length > 0))) return undefined;
  const isOpen = !isNew || place.depth === 0 || (place.required && place.depth < 3) || isBody(place);
  return { kind: "group", fields: isOpen ? fieldsOf(schema, place, isObject(value) ? value : {}) : undefined };
}

function unionFor(variants: JsonSchema[], place: Place, value: unknown): Entry | undefined {
  if (variants.every((variant) => choicesOf(variant))) {
    return entryFor({ enum: [...new Set(variants.flatMap(choicesOf))] }, place, value);
  }
  const fits = (variant: JsonSchema): boolean =>
    entryFor(variant, place, value) !== undefined &&
    (!isObject(value) || Object.keys(value).every((key) => Object.hasOwn(propertiesOf(variant), key)));
  const index = value === undefined ? 0 : variants.findIndex(fits);
  return index < 0 ? undefined : { kind: "union", variants, index, chosen: fieldFor(variants[index], place, value) };
}

const isBody = ({ name, depth }: Place): boolean => depth === 1 && name === "body";

const isScalar = (type: string): boolean => type !== "object" && type !== "array";

const pick = (schema: JsonSchema, keyword: string): JsonSchema =>
  keyword in schema ? { [keyword]: schema[keyword] } : {};
