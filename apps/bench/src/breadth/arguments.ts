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
  const narrowed = steered(schema);
  // An optional body is the part most worth checking.
  const required = [...new Set([schema.required ?? [], "body" in objectOf(schema.properties) ? "body" : []].flat())];
  return (seed) => {
    let reason = "";
    for (const [attempt, optionalsProbability] of ATTEMPTS.entries()) {
      try {
        const generated = generateSync(
          { ...narrowed, required: required as string[], additionalProperties: false },
          {
            seed: seed + attempt,
            optionalsProbability,
            maxDepth: optionalsProbability > 0.2 ? 6 : 16,
            outputTransform: (value, part, path) =>
              typeof value === "string" && isBase64(objectOf(part), path) ? BYTES : value,
          },
        );
        const args = JSON.parse(JSON.stringify(generated));
        if (isValid(args)) return { args: args as PlainObject };
        reason = ajv.errorsText(isValid.errors);
      } catch (error) {
        reason = messageOf(error);
      }
    }
    return { reason: reason.slice(0, 300) };
  };
}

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
    if (types.includes("string") && part.format === "url") part.format = "uri";
    return part;
  });
}
