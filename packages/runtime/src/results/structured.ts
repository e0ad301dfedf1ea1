import {
  isObject,
  type JsonSchema,
  mapValues,
  type PlainObject,
  parseJson,
  type ToolResult,
  withPortableNumbers,
} from "@toolweft/manifest";
import { jsonTypeOf, SchemaView } from "../arguments/schema-view.ts";
import { compileValidator } from "../arguments/validator.ts";
import { memoize } from "../memoize.ts";

const DRIFTED =
  "Parts of the answer do not match the output schema, so structuredContent lacks them. The text has all.";

const validatorFor = memoize(compileValidator);

/** A result whose `structuredContent` satisfies the output schema, since clients throw for one that does not. */
export async function withPromisedStructure(result: ToolResult, schema: JsonSchema): Promise<ToolResult> {
  if (result.isError) return result;
  const whole = result.structuredContent ?? wrapped(result);
  const validate = await validatorFor(schema);
  if (!validate(whole)) return { ...result, structuredContent: whole };
  const view = new SchemaView(schema);
  const restored = withLargeNumbers(whole, schema, view) as PlainObject;
  if (!validate(restored)) return { ...result, structuredContent: restored };
  const fitting = fittingPart(restored, schema, view) as PlainObject | undefined;
  // An output schema requires nothing.
  const structuredContent = fitting && !validate(fitting) ? fitting : {};
  return { ...result, content: [...result.content, { type: "text", text: DRIFTED }], structuredContent };
}

function wrapped({ content: [first] }: ToolResult): PlainObject {
  try {
    return first?.type === "text" ? { result: withPortableNumbers(parseJson(first.text)) } : {};
  } catch {
    return {}; // There was no body, or it was no JSON.
  }
}

/** Digits beyond 2^53 became a string, lest an id be rounded. A `number` is a double, and stays one. */
function withLargeNumbers(value: unknown, schema: unknown, view: SchemaView): unknown {
  if (schema === undefined) return value;
  const inner = (item: unknown, key: string | number): unknown => withLargeNumbers(item, view.child(schema, key), view);
  if (Array.isArray(value)) return value.map(inner);
  if (isObject(value)) return mapValues(value, inner);
  if (typeof value !== "string" || !/^-?\d{16,21}$/.test(value) || String(Number(value)) !== value) return value;
  const isDouble = view.canTake(schema, "number") && !view.canTake(schema, "string") && !view.takesOnlyIntegers(schema);
  return isDouble ? Number(value) : value;
}

/** Without the fields that have another type. A list with such an item goes whole, so that no count changes. */
function fittingPart(value: unknown, schema: unknown, view: SchemaView): unknown {
  if (!view.canTake(schema, jsonTypeOf(value))) return undefined;
  if (!isObject(schema)) return value;
  if (Array.isArray(value)) {
    const items = value.map((item, index) => fittingPart(item, view.child(schema, index), view));
    return items.includes(undefined) ? undefined : items;
  }
  if (!isObject(value))
    return typeof value === "number" && !Number.isInteger(value) && view.takesOnlyIntegers(schema) ? undefined : value;
  const fields = Object.entries(value).map(([key, item]) => [key, fittingPart(item, view.child(schema, key), view)]);
  return Object.fromEntries(fields.filter(([, item]) => item !== undefined));
}
