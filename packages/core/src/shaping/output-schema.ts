import { compact, isObject, type JsonSchema, mediaKind, type Operation, setOwn } from "@toolweft/manifest";
import { asList } from "../loose.ts";
import { DEFS_PREFIX } from "../schemas/request-schemas.ts";
import { SHARED_PREFIX } from "../schemas/response-schemas.ts";
import { mapInner, resolved, tidied } from "./schemas/definitions.ts";
import { keywordsWhere, typesOf, wordSet } from "./schemas/keywords.ts";

/** The shape of an answer. Its rules, such as `required` and `enum`, are what real APIs drift from. */
const SHAPE = wordSet("description type properties additionalProperties items anyOf oneOf allOf");

/** What a tool's `structuredContent` satisfies. An answer that is no object stands under `result`. */
export function outputSchemaOf(
  { responses }: Operation,
  named: (name: string) => JsonSchema | undefined,
): JsonSchema | undefined {
  const successes = Object.keys(responses).filter((status) => status.startsWith("2"));
  const answer = (successes.length > 0 ? successes : ["default"])
    .map((status) => responses[status])
    .find((response) => response?.mediaTypes?.some(mayBeJson) && response.schema)?.schema;
  if (!answer) return undefined;

  const names = new Set<string>();
  function loosened(schema: JsonSchema): JsonSchema {
    const { oneOf, additionalProperties, ...shape } = mapInner(
      keywordsWhere(schema, (key) => SHAPE.has(key)),
      loosened,
    );
    if (oneOf) shape.anyOf ??= oneOf;
    if (isObject(additionalProperties) && !schema.patternProperties) shape.additionalProperties = additionalProperties;
    if (schema.prefixItems || !isObject(shape.items)) delete shape.items;
    if (mayComeAsDigits(schema)) shape.type = [...typesOf(schema), "string"];
    if (typeof schema.$ref !== "string") return shape;
    const name = schema.$ref.slice(SHARED_PREFIX.length);
    names.add(name);
    return { ...shape, $ref: DEFS_PREFIX + name };
  }

  const shape = loosened(answer);
  const $defs: Record<string, JsonSchema> = {};
  for (const name of names) setOwn($defs, name, loosened(named(name) ?? {}));
  const whole = resolved(shape, { $defs });
  const root = typesOf(whole).includes("object") ? whole : { properties: { result: shape } };
  return tidied(compact({ ...root, type: "object", $defs }));
}

const mayBeJson = (mediaType: string): boolean => mediaKind(mediaType) === "json" || mediaType.includes("*/*");

/** An integer beyond 2^53 is a string in `structuredContent`. */
function mayComeAsDigits(schema: JsonSchema): boolean {
  const types = typesOf(schema);
  const isSmall =
    schema.format === "int32" || Number(schema.maximum) <= Number.MAX_SAFE_INTEGER || asList(schema.enum).length > 0;
  return types.includes("integer") && !types.includes("string") && !isSmall;
}
