import { keywordCheck } from "@toolweft/runtime/handlers";
import { Ajv2020 } from "ajv/dist/2020.js";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { bodyOf, describeApi, generated } from "./support.ts";

// Few keys and values, so that random values often fit random schemas.
const key = fc.constantFrom("a", "b", "x1", "toString");
const scalar = fc.constantFrom(null, true, false, 0, 1, 2, -3, 6, 1.5, "", "a", "ab", "abc", "😀", "😀😀");
const dictionary = (item, keys = key) => fc.dictionary(keys, item, { maxKeys: 3, noNullPrototype: true });
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 2 },
    scalar,
    fc.array(tie("value"), { maxLength: 3 }),
    dictionary(tie("value"), fc.oneof(key, key, fc.constant("__proto__"))),
  ),
}));

const few = (keywords, always = {}) =>
  fc
    .tuple(
      fc.shuffledSubarray(Object.keys(keywords), { maxLength: Math.min(3, Object.keys(keywords).length) }),
      fc.record(always),
    )
    .chain(([chosen, rest]) =>
      fc.record(Object.fromEntries(chosen.map((name) => [name, keywords[name]]))).map((some) => ({ ...rest, ...some })),
    );
const count = fc.nat(3);
const typeOf = (type) => ({ type: fc.constantFrom(type, type, [type, "null"], [type, "boolean"]) });

// Beside `prefixItems`, ajv lets an empty list pass `contains`.
const isReadRightByAjv = ({ prefixItems, contains }) => !(prefixItems && contains);

function schemaOf(depth) {
  const leaves = [
    few({ minLength: count, maxLength: count, pattern: fc.constantFrom("^a", "^.$") }, typeOf("string")),
    ...["integer", "number"].map((type) =>
      few({ minimum: count, exclusiveMaximum: count, multipleOf: fc.constantFrom(2, 0.5) }, typeOf(type)),
    ),
    few({ enum: fc.uniqueArray(scalar, { minLength: 1, maxLength: 4 }), minimum: count, required: fc.constant(["a"]) }),
    fc.constant({ $ref: "#/components/schemas/tree" }),
  ];
  if (depth === 0) return fc.oneof(...leaves);
  const inner = schemaOf(depth - 1);
  const several = fc.array(inner, { minLength: 2, maxLength: 3 });
  const rest = fc.oneof(inner, fc.boolean());
  const object = {
    required: fc.uniqueArray(key, { maxLength: 2 }),
    additionalProperties: rest,
    unevaluatedProperties: rest,
    patternProperties: inner.map((schema) => ({ "^x": schema })),
    propertyNames: fc.constant({ maxLength: 1 }),
    minProperties: count,
    dependentRequired: fc.constant({ a: ["b"] }),
    dependentSchemas: inner.map((a) => ({ a })),
    allOf: fc.tuple(dictionary(inner).map((properties) => ({ properties }))),
  };
  const array = {
    items: inner,
    prefixItems: several,
    minItems: count,
    maxItems: count,
    uniqueItems: fc.boolean(),
    contains: inner,
  };
  return fc.oneof(
    ...leaves.slice(0, 2),
    { weight: 4, arbitrary: few(object, { ...typeOf("object"), properties: dictionary(inner) }) },
    { weight: 2, arbitrary: few(array, typeOf("array")).filter(isReadRightByAjv) },
    {
      weight: 3,
      arbitrary: few({ anyOf: several, oneOf: several, allOf: several, not: inner, if: inner, else: inner }),
    },
  );
}

const tree = { type: "object", properties: { a: { $ref: "#/components/schemas/tree" }, b: { type: "integer" } } };

test("the Zod validators, the handlers' own check and ajv take the same values for a manifest's schemas", async () => {
  const schemas = await fc.sample(schemaOf(2), { seed: 20270106, numRuns: 250 });
  const values = await fc.sample(value, { seed: 20270107, numRuns: 150 });
  const operations = schemas.map((schema, index) => [
    `POST /${index}`,
    {
      operationId: `op${index}`,
      requestBody: bodyOf(schema),
      responses: { 200: { description: "Done", ...bodyOf(schema) } },
    },
  ]);
  const { manifest, load } = generated(
    describeApi(Object.fromEntries(operations), { components: { schemas: { tree } } }),
  );
  const { validators } = await load("validators.ts");

  const ajv = new Ajv2020({ strict: false, validateFormats: false, validateSchema: false, ownProperties: true });
  const verdicts = { true: 0, false: 0 };
  function compare(validator, schema, given) {
    const reference = ajv.compile({ ...schema, schemas: manifest.schemas });
    const mismatch = keywordCheck(JSON.stringify(schema), manifest.schemas);
    for (const one of given) {
      const isValid = reference(one);
      verdicts[`${isValid}`]++;
      if (validator.safeParse(one).success === isValid && !mismatch(one) === isValid) continue;
      expect.fail(
        `ajv says ${isValid}, Zod ${validator.safeParse(one).success} of ${JSON.stringify(one)} for ${JSON.stringify(schema)}`,
      );
    }
  }
  for (const { operation, inputSchema } of manifest.tools) {
    compare(
      validators.inputs[operation.id],
      inputSchema,
      values.map((body) => ({ body })),
    );
    compare(validators.responses[operation.id][200], operation.responses[200].schema, values);
  }
  expect(Math.min(verdicts.true, verdicts.false)).toBeGreaterThan(10_000);
});

test.each([
  [{ additionalProperties: false }, false],
  [{ additionalProperties: { type: "integer" } }, false],
  [{ allOf: [{ anyOf: [{ maxProperties: 0 }, { required: ["a"] }] }, { anyOf: [{ minProperties: 0 }, {}] }] }, false],
  [{ anyOf: [{ minProperties: 1 }, { required: ["a"] }] }, true],
  [{}, true],
])("a field named __proto__ is judged like any other: %j", async (keywords, isValid) => {
  const schema = { type: "object", properties: { a: { type: "string" } }, ...keywords };
  const responses = { 200: { description: "Done", ...bodyOf(schema) } };
  const { validators } = await generated(describeApi({ "GET /x": { operationId: "act", responses } })).load(
    "validators.ts",
  );
  const { success, data } = validators.responses.act[200].safeParse(JSON.parse('{"__proto__":{"admin":true}}'));
  expect([success, data?.admin]).toEqual([isValid, undefined]);
});
