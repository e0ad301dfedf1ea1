import { isObject, type PlainObject } from "./objects.ts";

type Check = (value: unknown) => boolean;

const TYPES: Record<string, Check> = {
  object: isObject,
  array: Array.isArray,
  null: (value) => value === null,
  string: (value) => typeof value === "string",
  number: (value) => typeof value === "number",
  boolean: (value) => typeof value === "boolean",
};

const NOTES = new Set(["$schema", "definitions", "description"]);

const anything: Check = () => true;
const nothing: Check = () => false;
const either =
  (first: Check, second: Check): Check =>
  (value) =>
    first(value) || second(value);
const both =
  (first: Check, second: Check): Check =>
  (value) =>
    first(value) && second(value);

/**
 * A test that passes only what a schema takes, many times faster than a validator that tracks places and errors, and
 * with no generated code. It knows the keywords of the manifest's schema, and fails wherever it meets another.
 */
export function quickCheck(root: PlainObject): Check {
  const definitions = new Map<string, Check>();

  function checkFor(schema: unknown): Check {
    if (!isObject(schema)) return schema === true ? anything : nothing;
    const checks = Object.keys(schema).map((keyword) => keywordCheck(keyword, schema));
    const needed = checks.filter((check) => check !== anything);
    return needed.length > 0 ? needed.reduce(both) : anything;
  }

  function keywordCheck(keyword: string, schema: PlainObject): Check {
    const given = schema[keyword];
    switch (keyword) {
      case "$ref":
        return referenceCheck(String(given).replace("#/definitions/", ""));
      case "type":
        return [given]
          .flat()
          .map((type) => TYPES[String(type)] ?? nothing)
          .reduce(either);
      case "const":
        return (value) => value === given;
      case "enum":
        return (value) => (given as unknown[]).includes(value);
      case "anyOf":
        return (given as unknown[]).map(checkFor).reduce(either);
      case "required":
        return (value) => !isObject(value) || (given as string[]).every((key) => key in value);
      case "items": {
        const check = checkFor(given);
        return (value) => !Array.isArray(value) || value.every(check);
      }
      case "properties":
        return fieldsCheck(schema);
      case "additionalProperties":
        return schema.properties ? anything : fieldsCheck(schema);
      default:
        return NOTES.has(keyword) ? anything : nothing;
    }
  }

  /** A definition is read when a value first reaches it, since it may refer to itself. */
  function referenceCheck(name: string): Check {
    let check: Check | undefined;
    return (value) => {
      if (!check) {
        check = definitions.get(name) ?? checkFor((root.definitions as PlainObject)[name]);
        definitions.set(name, check);
      }
      return check(value);
    };
  }

  function fieldsCheck({ properties = {}, additionalProperties = true }: PlainObject): Check {
    const named = new Map(Object.entries(properties as PlainObject).map(([key, field]) => [key, checkFor(field)]));
    const others = checkFor(additionalProperties);
    if (named.size === 0 && others === anything) return anything;
    return (value) => {
      if (isObject(value)) for (const key in value) if (!(named.get(key) ?? others)(value[key])) return false;
      return true;
    };
  }

  return checkFor(root);
}
