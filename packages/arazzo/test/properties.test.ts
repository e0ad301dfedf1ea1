import { ToolweftError, toPointer } from "@toolweft/manifest";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { tokensIn } from "../../../test-support/fuzz.ts";
import { parseCondition } from "../src/syntax/condition.ts";
import { parseExpression } from "../src/syntax/expression.ts";
import { judge } from "../src/values/criteria.ts";
import { withValueAt } from "../src/values/paths.ts";
import { bindRequest } from "../src/values/request.ts";
import { cases } from "./cases/index.ts";
import { borrow, compile, fields, main } from "./documents.ts";

const soup = fc.string({
  unit: fc.constantFrom(...tokensIn("$inputs $response .body .a #/ ~1 [0] { } {$ ( ! == ' \" \\ 1")),
});
const holds = (property, numRuns = 300) => fc.assert(property, { seed: 7, numRuns });
const literal = (value) => ({ kind: "literal", value });
const operands = { expression: ({ text }) => literal(text), string: literal, constant: literal, nonStandard() {} };

describe("the parsers", () => {
  it("refuse a condition that is nested without end", () => {
    expect(() => parseCondition("(!".repeat(50_000), operands)).toThrow("limit of 100 levels");
  });

  it("read back any pointer", async () => {
    const keys = fc.array(fc.string().filter((key) => !/[{}]/.test(key)));
    await holds(
      fc.property(
        keys,
        (path) => void expect(parseExpression(`$response.body#${toPointer(...path)}`).pointer).toEqual(path),
      ),
    );
  });

  it("agree with boolean algebra", async () => {
    const { formula } = fc.letrec((tie) => ({
      atom: fc.oneof(
        { maxDepth: 3 },
        fc.tuple(fc.nat(3), fc.nat(3)).map(([a, b]) => [`(${a} < ${b})`, a < b]),
        tie("formula").map(([text, value]) => [`!(${text})`, !value]),
      ),
      formula: fc
        .array(fc.array(tie("atom"), { minLength: 1, maxLength: 2 }), { minLength: 1, maxLength: 2 })
        .map((terms) => [
          terms.map((term) => term.map(([text]) => text).join("&&")).join(" || "),
          terms.some((term) => term.every(([, value]) => value)),
        ]),
    }));
    await holds(
      fc.property(
        formula,
        ([text, value]) =>
          judge({ kind: "simple", text, condition: parseCondition(text, operands) }, {}).passed === value,
      ),
    );
  });
});

describe("the compiler", () => {
  it("keeps a JSON template's shape for any value", async () => {
    const document = main([borrow('{"a": {$inputs.v}, "b": ["<{$inputs.s}>"]}')], { inputs: fields({ v: {}, s: {} }) });
    const [step] = compile(document).workflows[0].flows.main.steps;
    const bodyFor = (inputs) => bindRequest(step, { inputs })[0].value;
    await holds(
      fc.property(fc.jsonValue(), soup, (v, s) => void expect(bodyFor({ v, s })).toEqual({ a: v, b: [`<${s}>`] })),
    );
  });

  it("reports whatever is put anywhere in a document, and accounts for the workflow", async () => {
    const pathsIn = (value) =>
      typeof value === "object" && value
        ? Object.entries(value).flatMap(([key, item]) => [[key], ...pathsIn(item).map((path) => [key, ...path])])
        : [];
    const documents = Object.values(cases).flatMap((group) => Object.values(group).map(({ document }) => document));
    const places = documents.flatMap((document) => pathsIn(document).map((path) => [document, path]));
    const junk = fc.oneof(
      soup,
      fc.jsonValue({ maxDepth: 2 }),
      fc.constantFrom(null, [], {}, [null], "__proto__", "constructor", "main", ""),
    );
    const property = fc.property(fc.constantFrom(...places), junk, ([document, path], value) => {
      try {
        const { workflows, problems } = compile(withValueAt(document, path, value));
        expect(workflows.length > 0 || problems.some(({ severity }) => severity === "error")).toBe(true);
      } catch (error) {
        if (!(error instanceof ToolweftError && path[0] === "arazzo")) throw error;
      }
    });
    await holds(property, 1000);
  });
});
