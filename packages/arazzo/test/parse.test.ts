import { dump as stringify } from "js-yaml";
import { describe, expect, it } from "vitest";
import { parseArazzo } from "../src/index.ts";
import { borrow, compile, main, step } from "./documents.ts";

const misspelt = main([step("news"), step("huors")]);
const lineWith = (text, part) => text.split(/\r\n|\r|\n/).findIndex((line) => line.includes(part)) + 1;
const refusal = (text) => {
  try {
    parseArazzo(text, { file: "errands.yaml" });
  } catch (error) {
    return error.problem;
  }
};

describe("parseArazzo", () => {
  it.each([
    ["YAML", stringify(misspelt)],
    ["YAML from Windows", `\ufeff---\n${stringify(misspelt)}`.replaceAll("\n", "\r\n")],
    ["JSON with tabs", JSON.stringify(misspelt, null, "\t")],
    ["JSON with trailing commas", JSON.stringify(misspelt, null, 2).replace(/"\n/g, '",\n')],
  ])("gives problems their line in %s", (_, text) => {
    const line = lineWith(text.replace(/stepId.*/g, ""), "huors");
    expect(compile(text).problems).toMatchObject([{ code: "unknown-operation", file: "errands.yaml", line }]);
  });

  it("reads merge keys, dates and large integers as they are written", () => {
    const text = stringify(main([borrow("PAYLOAD")])).replace(
      "PAYLOAD",
      "{ <<: { on: 2030-01-02 }, id: 9007199254740993 }",
    );
    expect(compile(text).workflows[0].flows.main.steps[0].body.payload.fields).toEqual([
      { key: "on", value: { kind: "literal", value: "2030-01-02" } },
      { key: "id", value: { kind: "bigint", digits: "9007199254740993" } },
    ]);
  });

  const bomb = Array.from({ length: 30 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]`).join("\n");
  it.each([
    ["nothing", "", "not-arazzo", 1],
    ["an OpenAPI description", "openapi: 3.1.0", "not-arazzo", 1],
    ["a later version", "info: {}\narazzo: 2.0.0", "unsupported-version", 2],
    ["broken YAML", "arazzo: 1.0.1\na: 1\na: 2", "syntax-error", 3],
    ["a comment in JSON", '{\n// why\n"arazzo": "1.0.1" }', "syntax-error", 2],
    ["an alias to itself", "arazzo: 1.0.1\na: &a [*a]", "limit-exceeded", 1],
    ["aliases that multiply", `arazzo: 1.0.1\na0: &a0 1\n${bomb}`, "limit-exceeded", 1],
  ])("refuses %s", (_, text, code, line) => {
    expect(refusal(text)).toMatchObject({ code, file: "errands.yaml", line });
  });
});
