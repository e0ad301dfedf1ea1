import { isObject, type JsonSchema, percentDecoded, tokensOf, valueAt } from "@toolweft/manifest";

const MOST_HOPS = 8;

const asSchemas = (list: unknown): JsonSchema[] => (Array.isArray(list) ? list.filter(isObject) : []);

export const propertiesOf = ({ properties }: JsonSchema): Record<string, unknown> =>
  isObject(properties) ? properties : {};

export const requiredOf = ({ required }: JsonSchema): string[] => (Array.isArray(required) ? required : []);

/** The types that a person can enter, which leaves out null. */
export function typesOf({ type, properties, items }: JsonSchema): string[] {
  const implied = properties ? "object" : items ? "array" : [];
  return [type ?? implied].flat().filter((name) => name !== "null") as string[];
}

export function choicesOf(schema: JsonSchema): unknown[] | undefined {
  if ("const" in schema) return [schema.const];
  if (Array.isArray(schema.enum)) return schema.enum;
  return typesOf(schema).join() === "boolean" ? [true, false] : undefined;
}

/** A schema with its reference followed and its `allOf` folded in. */
export function flattened(given: unknown, root: JsonSchema, hops = 0): JsonSchema {
  if (!isObject(given) || hops > MOST_HOPS) return {};
  const { $ref, allOf, ...rest } = given;
  const target = typeof $ref === "string" ? [valueAt(root, tokensOf(percentDecoded($ref.slice(1))))] : [];
  const parts = [...target, ...asSchemas(allOf)].map((part) => flattened(part, root, hops + 1));
  return [...parts, rest].reduce(merged);
}

/** The forms that a value may take, each with what they all share. A schema that is no union is its only form. */
export function variantsOf(schema: JsonSchema, root: JsonSchema, hops = 0): JsonSchema[] {
  const { anyOf, oneOf, ...shared } = schema;
  const branches = asSchemas(anyOf ?? oneOf).map((branch) => flattened(branch, root));
  const worthOffering = branches.filter((branch) => !onlyClears(branch) && !onlyRequires(branch, shared));
  if (worthOffering.length === 0 || hops > 2) return [shared];
  const { title: _, ...inherited } = shared;
  return worthOffering.flatMap((branch) => variantsOf(merged(inherited, branch), root, hops + 1));
}

/** A short name for a schema's type, such as `string[]`. */
export function typeName(schema: JsonSchema, root: JsonSchema, depth = 0): string {
  const names = variantsOf(schema, root).flatMap((variant) =>
    variant.contentEncoding === "base64"
      ? "file"
      : typesOf(variant).map((type) => {
          const item = type === "array" && depth < 2 && typeName(flattened(variant.items, root), root, depth + 1);
          return item && !item.includes(" ") ? `${item}[]` : type;
        }),
  );
  return [...new Set(names)].join(" or ");
}

function merged(first: JsonSchema, second: JsonSchema): JsonSchema {
  const all = { ...first, ...second };
  if (first.required && second.required) all.required = [...requiredOf(first), ...requiredOf(second)];
  if (first.properties && second.properties) {
    const earlier = propertiesOf(first);
    const later = Object.entries(propertiesOf(second)).map(([name, schema]) => [
      name,
      Object.hasOwn(earlier, name) ? { allOf: [earlier[name], schema] } : schema,
    ]);
    all.properties = { ...earlier, ...Object.fromEntries(later) };
  }
  return all;
}

/** Stripe lets nearly every field be an empty string. */
function onlyClears(branch: JsonSchema): boolean {
  return branch.type === "null" || (choicesOf(branch)?.every((choice) => choice === "" || choice === null) ?? false);
}

function onlyRequires(branch: JsonSchema, shared: JsonSchema): boolean {
  return Boolean(shared.properties) && Object.keys(branch).every((keyword) => keyword === "required");
}
