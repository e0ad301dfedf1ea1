import { isObject, type JsonSchema, mapValues, type Operation, own, setOwn } from "@toolweft/manifest";
import { definitionName } from "../schema/checker.ts";
import { isWithheld } from "../schema/declared-part.ts";
import { isLongInteger } from "../schema/scalar-rules.ts";
import { bodyForms, defaultCoversSuccess } from "./responses.ts";

/** In Stripe every object leads to all the others. Definitions past this many characters are left open. */
const DEFINITION_CHARACTERS = 8000;

/** What holds of every checked answer. Clients enforce formats, which handlers are not held to. */
const KEPT = new Set(
  `description deprecated type enum const required minimum maximum exclusiveMinimum exclusiveMaximum minLength
   maxLength minItems maxItems`.split(/\s+/),
);

/** The JSON body that all of an operation's successful statuses share. One that is no object stands under `result`. */
export function sharedOutputSchema(operation: Operation, schemas: Record<string, JsonSchema>): JsonSchema | undefined {
  const isSuccess = (status: string): boolean =>
    /^[23]/.test(status) || (status === "default" && defaultCoversSuccess(operation));
  const successes = Object.entries(operation.responses).filter(([status]) => isSuccess(status));
  const forms = successes.map(([status, spec]) => bodyForms(operation, status, spec, schemas));
  const body = forms[0]?.[0]?.schema;
  const isShared = (offered: (typeof forms)[number]): boolean =>
    offered.length > 0 &&
    offered.every(({ as, schema }) => as === "json" && JSON.stringify(schema) === JSON.stringify(body));
  if (!body || !forms.every(isShared)) return undefined;

  const names = new Set<string>();
  function written(schema: unknown): JsonSchema {
    if (!isObject(schema)) return {};
    const shown = Object.fromEntries(Object.entries(schema).filter(([keyword]) => KEPT.has(keyword)));
    const { $ref, properties, additionalProperties, items, anyOf, oneOf = anyOf, allOf } = schema;
    if (isObject(properties)) {
      const sent = Object.entries(properties).filter(([, field]) => !isWithheld(field));
      shown.properties = mapValues(Object.fromEntries(sent), written);
    }
    if (isObject(additionalProperties) && !schema.patternProperties) {
      shown.additionalProperties = written(additionalProperties);
    }
    if (isObject(items) && !schema.prefixItems) shown.items = written(items);
    if (Array.isArray(oneOf)) shown.anyOf = oneOf.map(written);
    if (Array.isArray(allOf)) shown.allOf = allOf.map(written);
    // An integer beyond 2^53 is a string in `structuredContent`.
    if (isLongInteger(schema) && schema.type) shown.type = [...new Set([schema.type, "string"].flat())];
    if (typeof $ref !== "string") return shown;
    names.add(definitionName($ref));
    return { ...shown, $ref: `#/$defs/${definitionName($ref)}` };
  }

  const whole = (typeof body.$ref === "string" && own(schemas, definitionName(body.$ref))) || body;
  const types = [whole.type ?? "object"].flat();
  // What is an object only at times would be wrapped only at times.
  if (whole.type !== "object" && types.includes("object")) return undefined;
  const root =
    whole.type === "object"
      ? written(whole)
      : { type: "object", properties: { result: written(whole) }, required: ["result"] };

  const $defs: Record<string, JsonSchema> = {};
  let characters = 0;
  for (const name of names) {
    const definition = characters < DEFINITION_CHARACTERS ? written(own(schemas, name)) : {};
    characters += JSON.stringify(definition).length;
    setOwn($defs, name, definition);
  }
  return names.size > 0 ? { ...root, $defs } : root;
}
