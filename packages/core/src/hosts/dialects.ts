import { compact, EXPLICIT_NULL, type HostLimits, type JsonSchema } from "@toolweft/manifest";
import { wordSet } from "../shaping/schemas/keywords.ts";

/** A narrow subset of JSON Schema. */
export interface Dialect {
  keywords: ReadonlySet<string>;
  formats: ReadonlySet<string>;
  /** Every property is required and every object closed, so null stands for "not given". */
  isStrict: boolean;
  takesEnum(values: unknown[]): boolean;
  /** One schema for these forms, of which none is null. */
  union(forms: JsonSchema[], takesNull: boolean, description: string | undefined): JsonSchema;
}

const SHARED =
  "type description enum format pattern minLength maxLength minimum maximum items minItems maxItems properties required anyOf";

export const SENDS_NULL = { type: "string", enum: [EXPLICIT_NULL], description: "Sends null" };

const strict: Dialect = {
  keywords: wordSet(`${SHARED} const exclusiveMinimum exclusiveMaximum multipleOf additionalProperties $ref $defs`),
  formats: wordSet("date-time time date duration email hostname ipv4 ipv6 uuid"),
  isStrict: true,
  takesEnum: (values) => values.every((value) => value === null || typeof value !== "object"),
  union(forms, takesNull, description) {
    const [only = { type: "null" }] = forms;
    // A reference takes no keyword beside it.
    if (forms.length > 1 || (only.$ref && (takesNull || description))) {
      return compact({ description, anyOf: takesNull ? [...forms, { type: "null" }] : forms });
    }
    if (!takesNull || forms.length === 0) return described(only, description);
    const choices = Array.isArray(only.enum) ? [...only.enum, null] : undefined;
    return described(compact({ ...only, type: [only.type, "null"], enum: choices }), description);
  },
};

const gemini: Dialect = {
  keywords: wordSet(`${SHARED} nullable default minProperties maxProperties`),
  formats: wordSet("date-time int32 int64 float double"),
  isStrict: false,
  takesEnum: (values) => values.every((value) => typeof value === "string" && value !== ""),
  union([form = { type: "string" }, ...others], takesNull, description) {
    // `anyOf` takes no keyword beside it, so its first branch carries the notes.
    const first = described(takesNull ? { ...form, nullable: true } : form, description);
    return others.length > 0 ? { anyOf: [first, ...others] } : first;
  },
};

export const DIALECTS: Record<NonNullable<HostLimits["dialect"]>, Dialect> = { strict, gemini };

/** With `text` before its own description. */
function described({ description, ...schema }: JsonSchema, text: string | undefined): JsonSchema {
  return compact({ description: sentences(text, description as string | undefined), ...schema });
}

export function sentences(...texts: (string | undefined)[]): string | undefined {
  const given = [...new Set(texts)].filter(Boolean) as string[];
  return (
    given.map((text, index) => (index < given.length - 1 ? text.replace(/[^.!?:…]$/u, "$&.") : text)).join(" ") ||
    undefined
  );
}
