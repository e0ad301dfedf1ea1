/**
 * What generated validators are built from. Most only hide Zod's inferred types, which cost the compiler far more
 * than the written ones that the validators have anyway.
 */
export const ZOD_HELPERS = {
  object: "const object = (shape: Record<string, z.ZodType>): z.ZodObject => z.looseObject(shape);",
  closed: "const closed = (shape: Record<string, z.ZodType>): z.ZodType => z.strictObject(shape);",
  list: "const list = (item: z.ZodType): z.ZodArray => z.array(item);",
  among: "const among = (values: (string | number | boolean | null)[]): z.ZodType => z.literal(values);",
  anyOf: "const anyOf = (branches: z.ZodType[]): z.ZodType => z.union(branches);",
  oneOf: "const oneOf = (branches: z.ZodType[]): z.ZodType => z.xor(branches);",
  allOf: "const allOf = (parts: z.ZodType[]): z.ZodType => parts.reduce((earlier, later) => earlier.pipe(later));",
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
