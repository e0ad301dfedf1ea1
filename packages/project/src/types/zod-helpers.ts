/**
 * What generated validators are built from. Most only hide Zod's inferred types, which cost the compiler far more
 * than the written ones that the validators have anyway.
 */
export const ZOD_HELPERS = {
  lazy: `/** Built when it is first used, so that a large API costs little to import. */
const lazy = <Value>(build: () => z.ZodType): z.ZodType<Value> => z.lazy(build) as z.ZodType<Value>;
`,
  object: "const object = (shape: Record<string, z.ZodType>): z.ZodObject => z.looseObject(shape);",
  closed: "const closed = (shape: Record<string, z.ZodType>): z.ZodType => z.strictObject(shape);",
  list: "const list = (item: z.ZodType): z.ZodArray => z.array(item);",
  among: "const among = (values: (string | number | boolean | null)[]): z.ZodType => z.literal(values);",
  anyOf: "const anyOf = (branches: z.ZodType[]): z.ZodType => z.union(branches);",
  oneOf: "const oneOf = (branches: z.ZodType[]): z.ZodType => z.xor(branches);",
  allOf: `
/** Each part sees the value as it came: Zod's copy of an object lacks a field named __proto__. */
const allOf = (parts: z.ZodType[]): z.ZodType =>
  z.unknown().superRefine((value, context) => {
    for (const part of parts) {
      const issues = part.safeParse(value).error?.issues;
      if (issues) return issues.forEach((issue) => context.addIssue({ ...issue }));
    }
  });`,
  further: `
/** Zod would let a further field named __proto__ pass unchecked. */
const further = (base: z.ZodObject, rest: z.ZodType): z.ZodType =>
  z.preprocess((value, context) => {
    const field = Object.getOwnPropertyDescriptor(value ?? {}, "__proto__");
    const issues = (field && rest.safeParse(field.value).error?.issues) ?? [];
    for (const issue of issues) context.addIssue({ ...issue, path: ["__proto__", ...issue.path] });
    return value;
  }, base.catchall(rest));`,
  also: `
/** Adds the JSON Schema keywords that Zod has no exact form for. */
function also(base: z.ZodType, keywords: string, definitions?: Record<string, unknown>): z.ZodType {
  const check = keywordCheck(keywords, definitions);
  return z
    .unknown()
    .superRefine((value, context) => {
      const wrong = check(value);
      if (wrong) context.addIssue({ code: "custom", path: [...wrong.path], message: wrong.message });
    })
    .pipe(base);
}`,
};

export type ZodHelper = keyof typeof ZOD_HELPERS;
