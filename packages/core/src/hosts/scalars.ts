import { compact, type JsonSchema } from "@toolweft/manifest";
import { asList, asText } from "../loose.ts";
import { keywordsWhere, wordSet } from "../shaping/schemas/keywords.ts";
import { type Dialect, sentences } from "./dialects.ts";

const OF_NUMBERS = wordSet("minimum maximum exclusiveMinimum exclusiveMaximum multipleOf");
const OF_STRINGS = wordSet("pattern minLength maxLength");
/** The hosts match patterns without backtracking. */
const NEEDS_BACKTRACKING = /\(\?<?[=!]|\\[1-9k]/;

/** A string, number or boolean in a dialect, or nothing when no value fits. What it cannot enforce, it tells. */
export function scalarIn(dialect: Dialect, form: JsonSchema): JsonSchema[] {
  const { type, format } = form;
  const own = type === "string" ? OF_STRINGS : type === "boolean" ? new Set() : OF_NUMBERS;
  const bounded = dialect.keywords.has("exclusiveMinimum") ? form : withInclusiveBounds(form);
  const rules = keywordsWhere(bounded, (keyword) => own.has(keyword) && dialect.keywords.has(keyword));
  if (NEEDS_BACKTRACKING.test(String(rules.pattern))) delete rules.pattern;

  const choices = asList(form.enum).filter((value) => typeof value === (type === "integer" ? "number" : type));
  if (form.enum && choices.length === 0) return [];
  const takesChoices = choices.length > 0 && dialect.takesEnum(choices);
  const isTextFormat = typeof format === "string" && !/^(int|float|double)/.test(format);
  const takesFormat = dialect.formats.has(String(format)) && isTextFormat === (type === "string");
  const description = sentences(
    asText(form.description),
    choices.length > 0 && !takesChoices
      ? `One of ${choices.map((value) => JSON.stringify(value)).join(", ")}.`
      : undefined,
    isTextFormat && type === "string" && !takesFormat ? `Format: ${format}.` : undefined,
    form.contentEncoding === "base64" ? "In base64." : undefined,
  );
  return [
    compact({
      description,
      type,
      format: takesFormat ? format : undefined,
      enum: takesChoices ? choices : undefined,
      ...rules,
    }),
  ];
}

function withInclusiveBounds(form: JsonSchema): JsonSchema {
  const { type, exclusiveMinimum: above, exclusiveMaximum: below } = form;
  const bounds = { ...form };
  if (typeof above === "number") bounds.minimum = type === "integer" ? Math.floor(above) + 1 : above;
  if (typeof below === "number") bounds.maximum = type === "integer" ? Math.ceil(below) - 1 : below;
  return bounds;
}
