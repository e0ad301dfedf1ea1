import { describe, expect, it } from "vitest";
import { parseArazzo, toMermaid } from "../src/index.ts";
import {
  arazzo,
  borrow,
  call,
  compile,
  fields,
  given,
  goto,
  library,
  main,
  retry,
  step,
  text,
  when,
  workflow,
} from "./documents.ts";

const toolOf = (document, options) => compile(document, options).workflows[0];
const discard = step("discard", { parameters: [given("path", "id", 1)] });

describe("a workflow's tool", () => {
  it("is named after the workflow, before any operation", () => {
    const { manifest } = compile(arazzo([workflow("Hours", [step("hours")], { summary: "When it is open" })]));
    expect(manifest.workflows).toMatchObject([{ name: "hours", description: "When it is open" }]);
    expect(manifest.tools.map(({ name }) => name)).toContain("hours_2");
  });

  it("has the worst hints of every step that it can reach", () => {
    const hints = (...parts) => toolOf(main(...parts)).annotations;
    const stop = { onSuccess: [{ name: "stop", type: "end" }] };
    expect(hints([step("hours", stop), discard])).toEqual({
      readOnlyHint: true,
      idempotentHint: true,
      destructiveHint: false,
    });
    expect(hints([step("hours"), borrow({})])).toEqual({ readOnlyHint: false, idempotentHint: false });
    const undo = workflow("undo", [discard]);
    expect(hints([step("hours", { onFailure: [goto({ workflowId: "undo" })] })], {}, undo)).toEqual({
      readOnlyHint: false,
      idempotentHint: true,
      destructiveHint: true,
    });
  });

  it("lists an input that is marked readOnly", () => {
    const inputs = fields({ id: { ...text, readOnly: true } }, { required: ["id"] });
    const { inputSchema } = toolOf(main([step("hours")], { inputs }));
    expect(inputSchema).toMatchObject({ properties: { id: text }, required: ["id"] });
  });

  it("takes its inputs from components, anchors and prerequisites", () => {
    const first = workflow("first", [step("news")], { inputs: fields({ card: text }, { required: ["card"] }) });
    const inputs = {
      allOf: [{ $ref: "#/components/inputs/paging" }, fields({ by: { $ref: "#name" }, n: { $ref: "#/$defs/n" } })],
      $defs: { n: { type: "number" } },
    };
    const components = {
      inputs: { paging: fields({ page: { type: "integer" } }), name: { $anchor: "name", ...text } },
    };
    const { inputSchema } = toolOf({ ...main([step("hours")], { inputs, dependsOn: ["first"] }, first), components });
    expect(inputSchema.properties).toEqual({ page: { type: "integer" }, by: text, n: { type: "number" }, card: text });
    expect(inputSchema.required).toEqual(["card"]);
  });

  it("is the same plain JSON each time", () => {
    const document = main([borrow({ id: 2n ** 60n }, {}, { onFailure: [retry()] })]);
    expect(JSON.parse(JSON.stringify(toolOf(document)))).toStrictEqual(toolOf(document));
  });

  it("is left out when an operation is forbidden", () => {
    const problems = [];
    const entry = {
      operationId: "hours",
      method: "POST",
      path: "/hours",
      resolve: () => ({ forbidden: "--read-only allows no writes" }),
    };
    const context = {
      sources: { api: { securitySchemes: {} } },
      operations: () => [entry],
      report: (problem) => problems.push(problem),
    };
    expect(parseArazzo(main([step("hours")])).compile(context)).toEqual([]);
    expect(problems).toMatchObject([
      { code: "forbidden-operation", leftOut: "main", message: expect.stringContaining("--read-only") },
    ]);
  });

  it("needs a source's name only when several have the operation", () => {
    const sourceDescriptions = ["library", "annex"].map((name) => ({ name, url: `${name}.json` }));
    const check = (operationId) =>
      compile({ ...main([{ stepId: "s", operationId }]), sourceDescriptions }, { sources: { annex: { ...library } } });
    expect(check("hours").problems).toMatchObject([{ code: "ambiguous-operation" }]);
    expect(Object.values(check("$sourceDescriptions.annex.hours").workflows[0].operations)).toMatchObject([
      { source: "annex" },
    ]);
  });
});

describe("toMermaid", () => {
  it("draws steps, branches, retries and calls", () => {
    const steps = [
      step("hours", { onSuccess: [{ name: "shut", type: "end", criteria: when("true") }], onFailure: [retry()] }),
      call("more"),
    ];
    expect(
      toMermaid(toolOf(main(steps, {}, workflow("more", [step("news")]))))
        .split("\n")
        .map((line) => line.trim()),
    ).toEqual(
      expect.arrayContaining([
        "flowchart TD",
        'w0s0["hours<br>GET /hours"]',
        'w0s0 -->|"shut<br>true"| w0done',
        "w0s0 --> w0s1",
        'w0s0 -.->|"again, retry limit 1"| w0s0',
        'w0s1 ==>|"calls"| w1s0',
        'w1s0["news<br>GET /news"]',
      ]),
    );
  });

  it("keeps text from the document as text", () => {
    const chart = toMermaid(toolOf(main([step("hours", { stepId: '"]\nclick w0s0 <img src=x> `%%{' })])));
    expect(chart).toContain('w0s0["#34;#93; click w0s0 #60;img src=x#62; #96;#37;#37;#123;<br>GET /hours"]');
  });
});
