import { compact, type JsonSchema, mapValues } from "@toolweft/manifest";
import { asList, asObject, asText } from "../loose.ts";
import { typeOfValue } from "../schemas/values.ts";
import type { Allowance } from "../shaping/schemas/definitions.ts";
import { formsOf } from "../shaping/schemas/forms.ts";
import { distinct, fieldsOf, isOpen, keywordsWhere, requiredOf, withFields } from "../shaping/schemas/keywords.ts";
import { type Dialect, SENDS_NULL, sentences } from "./dialects.ts";
import { scalarIn } from "./scalars.ts";

/** Merging a recursive definition into its own use would never end. */
const DEEPEST = 32;

const jsonText = (what: string): JsonSchema => ({ type: "string", description: `${what} as JSON text.` });
const ANY_VALUE = [jsonText("Text, or an object or array"), { type: "number" }, { type: "boolean" }, { type: "null" }];

/** Says in a dialect what a schema says. What it cannot describe is asked for as JSON text. */
export function translate(root: JsonSchema, dialect: Dialect, otherFields: string, allowance: Allowance): JsonSchema {
  function write(schema: JsonSchema, depth: number, isOptional = false): JsonSchema {
    const { description, default: fallback, examples, deprecated, $comment, ...constraints } = schema;
    const isEndless = depth > DEEPEST || !allowance.spend();
    const all = isEndless ? ANY_VALUE : formsOf(constraints, root, true).flatMap((form) => writeForm(form, depth + 1));
    const forms = distinct(all.filter(({ type }) => type !== "null"));
    const takesNull = all.some(({ type }) => type === "null");
    const isNullTaken = dialect.isStrict && isOptional;
    const notes = sentences(
      asText(description),
      asText($comment),
      deprecated ? "Deprecated." : undefined,
      fallback === undefined ? undefined : `Default: ${JSON.stringify(fallback)}.`,
      examples ? `Example: ${JSON.stringify(asList(examples)[0])}.` : undefined,
    );
    return dialect.union(isNullTaken && takesNull ? [...forms, SENDS_NULL] : forms, takesNull || isNullTaken, notes);
  }

  function writeForm(form: JsonSchema, depth: number): JsonSchema[] {
    if (form.$ref) return [form];
    const type = form.type ?? (form.properties ? "object" : form.items ? "array" : undefined);
    if (type === undefined) {
      const types = distinct(asList(form.enum).map(typeOfValue));
      return types.length > 0 ? types.flatMap((type) => writeForm({ ...form, type }, depth)) : ANY_VALUE;
    }
    const description = asText(form.description);
    if (type === "null") return [{ type }];
    if (type === "object" && fieldsOf(form).length === 0) {
      return [{ type: "string", description: sentences(description, "An object as JSON text.") }];
    }
    if (type === "object") return [compact({ description, ...writeObject(form, depth) })];
    if (type !== "array") return scalarIn(dialect, form);
    const positions = [...asList(form.prefixItems), ...asList(form.items || undefined)];
    const items = positions.length > 1 ? { anyOf: positions } : asObject(positions[0]);
    const sizes = keywordsWhere(form, (keyword) => keyword === "minItems" || keyword === "maxItems");
    return [compact({ description, type, items: write(items, depth), ...sizes })];
  }

  function writeObject(form: JsonSchema, depth: number): JsonSchema {
    const required = requiredOf(form);
    const fields = new Map(fieldsOf(form));
    for (const name of required) if (!fields.has(name)) fields.set(name, {});
    if (isOpen(form)) fields.set(otherFields, jsonText("An object of any further fields,"));
    const written = [...fields].map(([name, field]): [string, JsonSchema] => [
      name,
      write(field, depth, !required.includes(name)),
    ]);
    if (!dialect.isStrict) return withFields({ type: "object" }, written, required);
    return {
      type: "object",
      properties: Object.fromEntries(written),
      required: [...fields.keys()],
      additionalProperties: false,
    };
  }

  const $defs = root.$defs ? mapValues(asObject(root.$defs), (schema) => write(asObject(schema), 0)) : undefined;
  return compact({ ...writeObject(root, 0), $defs });
}
