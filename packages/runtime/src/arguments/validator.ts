import type { OutputUnit } from "@cfworker/json-schema";
import type { JsonSchema } from "@toolweft/manifest";
import type { Ajv } from "ajv";
import { explainErrors, listChoices, placeOf } from "./explain.ts";
import { relax } from "./relax.ts";

/** Gives a sentence for each thing that is wrong, or nothing for a valid value. */
export type Validator = (value: unknown) => string[] | undefined;

export async function compileValidator(schema: JsonSchema): Promise<Validator> {
  const relaxed = relax(schema) as JsonSchema;
  return canGenerateCode() ? compiled(relaxed) : interpreted(relaxed);
}

/** Edge workers and pages with a strict content policy forbid it. */
function canGenerateCode(): boolean {
  try {
    return Boolean(new Function(""));
  } catch {
    return false;
  }
}

const compilers = new Map<boolean, Ajv>();

async function compiled(schema: JsonSchema): Promise<Validator> {
  // Collecting every error of a recursive choice takes exponential time.
  const allErrors = !schema.$defs;
  const { default: Ajv } = await import("ajv");
  const ajv =
    compilers.get(allErrors) ??
    new Ajv({
      allErrors,
      ownProperties: true,
      strict: false,
      logger: false,
      meta: false,
      validateSchema: false,
      addUsedSchema: false,
      inlineRefs: false,
      code: { optimize: false },
    });
  compilers.set(allErrors, ajv);
  const validate = ajv.compile(schema);
  ajv.removeSchema(schema);
  return (value) => (validate(value) ? undefined : explainErrors(validate.errors ?? []));
}

const ONLY_POINTS_FURTHER = new Set(["properties", "items", "additionalItems", "allOf", "anyOf", "$ref", "false"]);

async function interpreted(schema: JsonSchema): Promise<Validator> {
  const { Validator } = await import("@cfworker/json-schema");
  // With an address, each error says where in the schema its rule stands.
  const validator = new Validator(schema, { defaultDraft: "7", retrievalURI: "urn:toolweft:schema" });
  function explain({ instanceLocation, keyword, absoluteKeywordLocation = "", error }: OutputUnit): string {
    const place = placeOf(decodeURI(instanceLocation.slice(1)));
    if (keyword !== "enum" && keyword !== "const") return `${place}: ${error}`;
    const rule = validator.resolve(absoluteKeywordLocation.slice(0, -keyword.length - 1)) as JsonSchema;
    return `${place} must be one of ${listChoices(keyword === "enum" ? (rule.enum as unknown[]) : [rule.const])}`;
  }
  return (value) => {
    if (validator.is(value)) return undefined;
    const { errors } = validator.validate(value);
    const causes = errors.filter(({ keyword }) => !ONLY_POINTS_FURTHER.has(keyword));
    return (causes.length > 0 ? causes : errors).map(explain);
  };
}
