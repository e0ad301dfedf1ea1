import { type Cap, compact, type JsonSchema, snakeCase } from "@toolweft/manifest";
import { asList } from "../../loose.ts";
import { typesOf } from "../schemas/keywords.ts";
import { type Draft, type DraftInput, editInputs } from "./draft.ts";

const PAGE_SIZE = /^(limit|top|per_?page|page_?(size|limit|len)|max_?(results|items|records))$/;
const NUMBER = /(?<![\w.-])(?:\d{1,3}(?:,\d{3})+|\d+)(?!\w|[.-]\d)/g;

/** Caps each page size. A body's `limit` counts only in a call that lists, since elsewhere it may be a credit limit. */
export function withLimitCap(draft: Draft, cap: number, lists: boolean): Draft {
  const isPageSize = ({ in: place, name, schema, argument }: DraftInput): boolean =>
    (place === "body" ? lists : place === "query" && argument !== undefined) &&
    PAGE_SIZE.test(snakeCase(name)) &&
    !typesOf(schema).some((type) => type === "boolean" || type === "array" || type === "object");

  const caps = new Map<string, Cap>();
  const edited = editInputs(draft, (input) => {
    const { schema } = input;
    if (!isPageSize(input) || Number(schema.maximum) <= cap) return undefined;
    caps.set(`${input.in} ${input.name}`, { in: input.in, name: input.name, maximum: cap });
    const earlier = draft.presets.find((preset) => preset.in === input.in && preset.name === input.name);
    const capped = cappedSchema(input, cap);
    // The API's own default may be larger, so the cap is sent unless that is known to be within it.
    if (Number(schema.default) <= cap || earlier?.variable) return { schema: capped };
    const value = asList(capped.enum).at(-1) ?? cap;
    return { schema: { ...capped, default: value }, preset: { value } };
  });
  return { ...edited, caps: [...caps.values()] };
}

function cappedSchema({ schema, isJson }: DraftInput, cap: number): JsonSchema {
  const { minimum, default: fallback, description } = schema;
  const lowered = (number: string): string => (Number(number.replaceAll(",", "")) > cap ? String(cap) : number);
  const told = typeof description === "string" ? description.replace(NUMBER, lowered) : undefined;
  const choices = asList(schema.enum).filter((choice) => Number(choice) >= 1 && Number(choice) <= cap);
  if (choices.length > 0) {
    return compact({
      description: told,
      type: schema.type,
      enum: choices.sort((a, b) => Number(a) - Number(b)),
      default: fallback,
    });
  }
  return compact({
    description: told,
    type: isJson && schema.type === "number" ? "number" : "integer",
    // Zero or less often means "no limit".
    minimum: Math.min(Math.max(Number(minimum) || 1, 1), cap),
    maximum: cap,
    default: fallback === undefined ? undefined : Number(fallback),
  });
}
