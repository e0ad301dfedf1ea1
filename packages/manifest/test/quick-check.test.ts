import { Validator } from "@cfworker/json-schema";
import { buildMcpManifest } from "@toolweft/core";
import { expect, test } from "vitest";
import { bodyOf, objectOf, oneOperation, parameter, securedBy, string } from "../../../test-support/descriptions.ts";
import schema from "../manifest.schema.json";
import { quickCheck } from "../src/quick-check.ts";

const operation = { parameters: [parameter("query", "q")], requestBody: bodyOf(objectOf({ a: string })) };
const security = securedBy({ key: { type: "apiKey", in: "header", name: "X-Key" } });
const manifest = JSON.parse(JSON.stringify(buildMcpManifest(oneOperation("POST /x", operation, security))));

/** Each copy of a value that has one part replaced or left out. */
function damaged(value) {
  const inner = typeof value === "object" && value !== null ? Object.keys(value) : [];
  const withPart = (key, part) => Object.assign(structuredClone(value), { [key]: part });
  return [undefined, null, 7, "x", true, [], {}].concat(
    inner.flatMap((key) => damaged(value[key]).map((part) => withPart(key, part))),
  );
}

test("the quick check agrees with the validator on a manifest, however it is damaged", () => {
  const [quick, validator] = [quickCheck(schema), new Validator(schema, "7")];
  expect(quick(manifest)).toBe(true);
  for (const text of damaged(manifest).map((copy) => JSON.stringify(copy ?? null))) {
    expect(quick(JSON.parse(text)), text).toBe(validator.validate(JSON.parse(text)).valid);
  }
});

test("a keyword that it does not know passes nothing", () => {
  expect(quickCheck({ type: "string", minLength: 1 })("a")).toBe(false);
});
