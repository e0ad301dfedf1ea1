import { type JsonSchema, messageOf, type PlainObject } from "@toolweft/manifest";
import { Ajv2020 } from "ajv/dist/2020.js";
import formats from "ajv-formats";
import { generateSync } from "json-schema-faker";
import { objectOf } from "./documents.ts";

/** The chance of each optional property, for each attempt. */
const ATTEMPTS = [0.6, 0.6, 0.6, 0.4, 0.4, 0.4, 0.2, 0.2, 0.2, 0.1, 0.1, 0, 0, 0, 0, 0];
const BYTES = btoa("some bytes");

/** Draws arguments that the schema takes, formats included, or says why it found none. */
export type Generator = (seed: number) => { args: PlainObject } | { reason: string };

/** Throws for a schema that does not compile, which is no fault of the generator's. */
export function generatorFor(schema: JsonSchema): Generator {
  const ajv = new Ajv2020({ strict: false, logger: false, validateSchema: false, code: { optimize: false } });
  const isValid = formats.default(ajv).compile(schema);
  // A description may have as `oneOf` what a tool has as `anyOf`, so a value of just one branch comes first.
  const isUnambiguous = ajv.compile(withExclusiveBranches(schema));
  const narrowed = steered(schema);
  // An optional body is the part most worth checking.
  const required = [...new Set([schema.required ?? [], "body" in objectOf(schema.properties) ? "body" : []].flat())];
  return (seed) => {
    let reason = "";
    let ambiguous: PlainObject | undefined;
    for (const [attempt, optionalsProbability] of ATTEMPTS.entries()) {
      try {
        const generated = generateSync(
          { ...narrowed, required: required as string[], additionalProperties: false },
          {
            seed: seed + attempt,
            optionalsProbability,
            maxDepth: optionalsProbability > 0.2 ? 6 : 16,
            outputTransform: (value, part, path) =>
              typeof value === "string" ? fittingText(value, objectOf(part), path, seed + attempt) : value,
          },
        );
        const args = JSON.parse(JSON.stringify(generated));
        if (!isValid(args)) reason = ajv.errorsText(isValid.errors);
        else if (isUnambiguous(args)) return { args: args as PlainObject };
        else ambiguous ??= args as PlainObject;
      } catch (error) {
        reason = messageOf(error);
      }
    }
    return ambiguous ? { args: ambiguous } : { reason: reason.slice(0, 300) };
  };
}

function withExclusiveBranches(schema: JsonSchema): JsonSchema {
  return JSON.parse(JSON.stringify(schema), (_, part) =>
    Array.isArray(part?.anyOf) && !part.oneOf ? { ...part, anyOf: undefined, oneOf: part.anyOf } : part,
  );
}

/** Given a format or an encoding, the generator passes over the pattern. */
function fittingText(drawn: string, schema: PlainObject, path: string, seed: number): string {
  const text = isBase64(schema, path) ? BYTES : drawn;
  if (typeof schema.pattern !== "string") return text;
  const pattern = new RegExp(schema.pattern, "u");
  return [text, text.toUpperCase()].find((each) => pattern.test(each)) ?? textMatching(schema, seed);
}

export const textMatching = ({ pattern, minLength, maxLength }: PlainObject, seed: number): string =>
  String(generateSync({ type: "string", pattern, minLength, maxLength } as never, { seed }));

const isBase64 = ({ contentEncoding, format }: PlainObject, path: string): boolean =>
  contentEncoding === "base64" || format === "byte" || path.endsWith("/base64");

/** A narrower schema for the generator alone. Prism takes an empty value for a missing one, and int64 to end at 2^53. */
function steered(schema: JsonSchema): JsonSchema {
  return JSON.parse(JSON.stringify(schema), (_, part) => {
    const types = [objectOf(part).type].flat();
    if (types.includes("string") && part.maxLength !== 0) {
      part.minLength ??= 1;
      // AWS allows 2^31 characters, and the generator would write them.
      if (part.maxLength) part.maxLength = Math.min(part.maxLength, part.minLength + 200);
      // Given both, it follows the format alone.
      if (part.pattern && part.format === "password") delete part.format;
    }
    if (types.includes("array") && part.maxItems !== 0) {
      part.minItems ??= 1;
      if (!part.prefixItems) part.items ??= { type: "string", minLength: 1 };
      part.maxItems = Math.min(part.maxItems ?? Infinity, part.minItems + 2);
    }
    if (types.includes("integer") || types.includes("number")) {
      // Left alone, the generator stops at 1,000 whatever the minimum.
      if (!part.enum)
        part.maximum = Math.min(
          part.maximum ?? Infinity,
          Math.max(part.minimum ?? part.exclusiveMinimum ?? 0, 0) + 1000,
        );
    }
    if (part?.type === "number" && /^int(32|64)$/.test(part.format)) part.type = "integer";
    if (types.includes("string") && part.format === "url") part.format = "uri";
    return part;
  });
}
