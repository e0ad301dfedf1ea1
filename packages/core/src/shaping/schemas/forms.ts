import { compact, isObject, type JsonSchema } from "@toolweft/manifest";
import { asList, asObject } from "../../loose.ts";
import { targetOf } from "./definitions.ts";
import { distinct, fieldsOf, NOTES, requiredOf, typesOf, withFields } from "./keywords.ts";

/** Two unions on one value are multiplied out only up to this many forms. */
const MOST_FORMS = 256;
/** Branches that share definitions can double at each level. After so many repeats, a definition takes anything. */
const MOST_REPEATS = 256;

/**
 * The forms that a value may take: schemas of at most one type, without combinators. Together they take all that the
 * schema does, and may take more. With `keepsReferences`, a form may be a lone `$ref`.
 */
export function formsOf(
  schema: JsonSchema,
  root: JsonSchema,
  keepsReferences = false,
  within: unknown[] = [],
  met = { references: new Set<unknown>(), repeats: 0 },
): JsonSchema[] {
  const { $ref, allOf, anyOf, oneOf, ...own } = schema;
  if (within.includes($ref)) return [];
  if (met.references.has($ref) && !keepsReferences && ++met.repeats > MOST_REPEATS) return [{}];
  if ($ref) met.references.add($ref);
  const inner = (part: unknown, keeps = false): JsonSchema[] =>
    part === false ? [] : formsOf(asObject(part), root, keeps, $ref ? [...within, $ref] : within, met);
  const unions: unknown[][] = [anyOf, oneOf].filter(Array.isArray);
  const members = [...($ref ? [targetOf($ref, root)] : []), ...asList(allOf)];

  const saysLittle = Object.keys(own).every((keyword) => keyword === "type" || NOTES.has(keyword));
  if (keepsReferences && saysLittle && members.length + unions.length === 1) {
    if ($ref) return [{ $ref }];
    const typed = (branch: unknown): unknown => (isObject(branch) ? compact({ type: own.type, ...branch }) : branch);
    return (unions[0] ?? members).flatMap((branch: unknown) => inner(typed(branch), true));
  }

  let forms = byType(own);
  for (const branches of [...members.map((member) => [member]), ...unions]) {
    const choices = branches.flatMap((branch) => inner(branch));
    // Branches that only say which fields are required would repeat the whole object.
    const addsNoField =
      own.properties !== undefined && choices.length > 1 && choices.every(({ properties }) => !properties);
    const isTooMany = forms.length > 1 && choices.length > 1 && forms.length * choices.length > MOST_FORMS;
    if (!addsNoField && !isTooMany)
      forms = forms.flatMap((form) => choices.map((choice) => both(form, choice))).filter(isObject);
  }
  return forms;
}

function byType(schema: JsonSchema): JsonSchema[] {
  const { const: only, ...keywords } = schema;
  if ("const" in schema) keywords.enum = [only];
  const types = typesOf(schema);
  return types.length > 1 ? types.map((type) => ({ ...keywords, type })) : [compact({ ...keywords, type: types[0] })];
}

/** Undefined when no value has both types. */
function both(first: JsonSchema, second: JsonSchema): JsonSchema | undefined {
  const types = distinct([...typesOf(first), ...typesOf(second)]).sort();
  if (types.length > 1 && types.join() !== "integer,number") return undefined;
  const merged: JsonSchema = compact({ ...first, ...second, type: types[0] });
  if (first.items && second.items) merged.items = { allOf: [first.items, second.items] };
  const required = distinct([...requiredOf(first), ...requiredOf(second)]);
  if (!first.properties && !second.properties) return required.length > 0 ? { ...merged, required } : merged;
  return withFields(merged, joinedFields([first, second], "allOf"), required);
}

/** The fields of several objects. Those of one name are joined by `keyword`. */
export function joinedFields(objects: JsonSchema[], keyword: "allOf" | "anyOf"): [string, JsonSchema][] {
  const byName = new Map<string, JsonSchema[]>();
  for (const [name, field] of objects.flatMap(fieldsOf))
    byName.set(name, distinct([...(byName.get(name) ?? []), field]));
  return [...byName].map(([name, fields]) => [
    name,
    fields.length > 1 ? { [keyword]: fields } : (fields[0] as JsonSchema),
  ]);
}
