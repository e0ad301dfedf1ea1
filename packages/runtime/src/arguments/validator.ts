import type { OutputUnit } from "@cfworker/json-schema";
import { isObject, type JsonSchema, mapValues, messageOf, ToolweftError } from "@toolweft/manifest";
import type { Ajv } from "ajv";
import { Effort, FREE_TRIES, tooManyTries, triesAllowedFor } from "./effort.ts";
import { explainErrors, listChoices, placeOf } from "./explain.ts";
import { relax } from "./relax.ts";

/** Gives a sentence for each thing that is wrong, or nothing for a valid value. */
export type Validator = (value: unknown) => string[] | undefined;

export async function compileValidator(schema: JsonSchema): Promise<Validator> {
  const relaxed = relax(schema) as JsonSchema;
  return (canGenerateCode() ? compiled(relaxed) : interpreted(relaxed)).catch((cause: unknown) => {
    const message = `Nothing was sent: the tool's schema is damaged: ${messageOf(cause)}.`;
    throw new ToolweftError("invalid-manifest", message, {
      fix: "Write the manifest again with `toolweft build`.",
      cause,
    });
  });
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
      passContext: true,
      code: { optimize: false },
    }).addKeyword({
      keyword: "counted",
      before: "$ref",
      schema: false,
      errors: false,
      validate: Effort.prototype.spend,
    });
  compilers.set(allErrors, ajv);
  const counted = (definition: unknown): unknown =>
    isObject(definition) ? { ...definition, counted: true } : definition;
  const whole = isObject(schema.$defs) ? { ...schema, $defs: mapValues(schema.$defs, counted) } : schema;
  const validate = ajv.compile(whole);
  ajv.removeSchema(whole);
  return (value) => (validate.call(new Effort(value), value) ? undefined : explainErrors(validate.errors ?? []));
}

const ONLY_POINTS_FURTHER = new Set(["properties", "items", "additionalItems", "allOf", "anyOf", "$ref", "false"]);

async function interpreted(schema: JsonSchema): Promise<Validator> {
  const { MaxEvaluationsError, Validator } = await import("@cfworker/json-schema");
  // With an address, each error says where in the schema its rule stands.
  const bounded = (maxEvaluations: number) =>
    new Validator(schema, { defaultDraft: "7", retrievalURI: "urn:toolweft:schema", maxEvaluations });
  const validator = bounded(schema.$defs ? FREE_TRIES : Infinity);
  /** Undefined when it runs out of tries. */
  function errorsBy(judge: typeof validator, value: unknown): OutputUnit[] | undefined {
    try {
      return judge.is(value) ? [] : judge.validate(value).errors;
    } catch (error) {
      if (error instanceof MaxEvaluationsError) return undefined;
      throw error;
    }
  }
  function explain({ instanceLocation, keyword, absoluteKeywordLocation = "", error }: OutputUnit): string {
    const place = placeOf(decodeURI(instanceLocation.slice(1)));
    if (keyword !== "enum" && keyword !== "const") return `${place}: ${error}`;
    const rule = validator.resolve(absoluteKeywordLocation.slice(0, -keyword.length - 1)) as JsonSchema;
    return `${place} must be one of ${listChoices(keyword === "enum" ? (rule.enum as unknown[]) : [rule.const])}`;
  }
  return (value) => {
    const errors = errorsBy(validator, value) ?? errorsBy(bounded(triesAllowedFor(value)), value);
    if (!errors) throw tooManyTries();
    if (errors.length === 0) return undefined;
    const causes = errors.filter(({ keyword }) => !ONLY_POINTS_FURTHER.has(keyword));
    return (causes.length > 0 ? causes : errors).map(explain);
  };
}
