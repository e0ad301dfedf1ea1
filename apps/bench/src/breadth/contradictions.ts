import type { PlainObject } from "@toolweft/manifest";
import { objectOf } from "./documents.ts";

interface Contradiction {
  name: string;
  /** The keywords that replace those of a schema which has it. */
  lift(schema: PlainObject): PlainObject | false;
}

const typeOf = (value: unknown): string => (Array.isArray(value) ? "array" : typeof value);

/** Schemas that refuse what their authors plainly mean. These name a refusal; it still counts against the rate. */
export const CONTRADICTIONS: Contradiction[] = [
  {
    name: "an enum whose values are not of its type",
    lift: ({ type, enum: values }) =>
      typeof type === "string" &&
      Array.isArray(values) &&
      values.some((value) => value !== null && typeOf(value) !== type.replace("integer", "number")) && {
        enum: undefined,
      },
  },
  {
    name: "a closed object that refuses its own fields",
    lift({ additionalProperties, properties, required, allOf, anyOf, oneOf }) {
      const names = Array.isArray(required) ? required : [];
      const declared = names.filter((name) => name in objectOf(properties));
      if (additionalProperties !== false) return false;
      if (allOf || anyOf || oneOf) return { additionalProperties: undefined };
      return declared.length < names.length && { additionalProperties: undefined, required: declared };
    },
  },
  {
    name: "a pattern that is escaped twice, or written between slashes",
    lift: ({ pattern }) =>
      typeof pattern === "string" && /^\/\^.*\/$|\\\\[dws.]/.test(pattern) && { pattern: undefined },
  },
  {
    name: "a oneOf whose branches overlap",
    lift: ({ oneOf, anyOf }) => Array.isArray(oneOf) && !anyOf && { oneOf: undefined, anyOf: oneOf },
  },
];

export function without({ lift }: Contradiction, description: PlainObject): PlainObject {
  const text = JSON.stringify(description, (_, part) => {
    const lifted = lift(objectOf(part));
    return lifted ? { ...part, ...lifted } : part;
  });
  return JSON.parse(text);
}
