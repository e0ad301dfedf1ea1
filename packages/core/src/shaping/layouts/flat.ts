import { compact, type JsonSchema, type Param } from "@toolweft/manifest";
import { Names, safeKey } from "../../text/names.ts";
import type { Draft } from "../inputs/draft.ts";
import { resolved } from "../schemas/definitions.ts";
import { fieldsOf, isOpen, NOTES, requiredOf, typesOf, withFields, wordSet } from "../schemas/keywords.ts";

/** Any other keyword says something of the whole body, which would have no place. */
const PLAIN_KEYWORDS = wordSet("type properties required additionalProperties");

function isPlainObject(schema: JsonSchema): boolean {
  const isObject =
    typesOf(schema)
      .filter((type) => type !== "null")
      .join() === "object";
  return (
    isObject && "properties" in schema && Object.keys(schema).every((key) => PLAIN_KEYWORDS.has(key) || NOTES.has(key))
  );
}

/** Puts the body's fields beside the parameters, which keep their keys. */
export function flatLayout(draft: Draft): Draft {
  const { schema: root } = draft;
  const param = draft.params.find((other) => other.in === "body");
  const others = fieldsOf(root).filter(([key]) => key !== param?.argument);
  const body = resolved(new Map(fieldsOf(root)).get(param?.argument ?? "") ?? {}, root);
  if (!param || !isPlainObject(body)) return draft;

  const fields = new Map(fieldsOf(body));
  for (const name of requiredOf(body)) if (!fields.has(name)) fields.set(name, {});
  const keys = keysFor([...fields.keys()], new Names(others.map(([key]) => key)));
  const keyOf = (name: string): string => keys.get(name) as string;
  const needed = requiredOf(body).map(keyOf);
  const isAlwaysSent = param.required || draft.presets.some((preset) => preset.in === "body");

  const schema = withFields(
    root,
    [...others, ...[...fields].map(([name, field]): [string, JsonSchema] => [keyOf(name), field])],
    [...requiredOf(root).filter((key) => key !== param.argument), ...(isAlwaysSent ? needed : [])],
  );
  if (isOpen(body)) schema.additionalProperties = body.additionalProperties;
  const dependents = [...keys.values()]
    .map((key) => [key, needed.filter((other) => other !== key)] as const)
    .filter(([, wanted]) => !isAlwaysSent && wanted.length > 0);
  if (dependents.length > 0) schema.dependentRequired = Object.fromEntries(dependents);

  const spread = compact({
    fields: Object.fromEntries([...keys].map(([name, key]) => [key, name])),
    required: !isAlwaysSent && needed.length > 0 ? needed : undefined,
    open: isOpen(body) || undefined,
  });
  const spreadBody: Param = compact({ ...param, argument: undefined, spread });
  return { ...draft, schema, params: draft.params.map((other) => (other === param ? spreadBody : other)) };
}

/** A name that needs no alias keeps it before one that does. */
function keysFor(names: string[], taken: Names): Map<string, string | undefined> {
  const keys = new Map(names.map((name) => [name, safeKey(name) === name && name ? taken.claim(name) : undefined]));
  for (const name of names) {
    const wanted = safeKey(name) || "field";
    keys.set(name, keys.get(name) ?? taken.claim(wanted) ?? taken.take(`${wanted}_body`));
  }
  return keys;
}
