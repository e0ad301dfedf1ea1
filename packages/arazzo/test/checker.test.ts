import { describe, expect, it } from "vitest";
import {
  book,
  borrow,
  call,
  compile,
  fields,
  given,
  goto,
  main,
  retry,
  step,
  text,
  when,
  workflow,
} from "./documents.ts";

const at = (path) => `/workflows/0/${path}`;
const hours = (rest) => main([step("hours", rest)]);
const withId = (id, rest = {}) => step(id, { outputs: { loanId: "$response.body#/id" }, ...rest });
const child = workflow("child", [withId("news")], {
  inputs: fields({ isbn: text }, { required: ["isbn"] }),
  outputs: { title: "x" },
});
const isbn = { parameters: [{ name: "isbn", value: "1" }] };

// A name, a document, and the problem's code, pointer and part of its fix.
const errors = [
  [
    "a prerequisite that calls it",
    main([step("hours")], { dependsOn: ["first"] }, workflow("first", [call("main")])),
    "dependency-cycle",
    at("dependsOn"),
  ],
  ["an unknown operation", main([step("Hours")]), "unknown-operation", at("steps/0/operationId"), '"hours"'],
  [
    "an unknown path",
    main([{ stepId: "s", operationPath: "{$sourceDescriptions.library.url}#/paths/~1hour/get" }]),
    "unknown-operation",
    at("steps/0/operationPath"),
    "GET /hours",
  ],
  [
    "a path with several methods",
    main([{ stepId: "s", operationPath: "$sourceDescriptions.library#/paths/~1books~1{id}" }]),
    "ambiguous-operation",
    at("steps/0/operationPath"),
    "/delete",
  ],
  [
    "an unknown source",
    main([{ stepId: "s", operationId: "$sourceDescriptions.libary.hours" }]),
    "unknown-source",
    at("steps/0/operationId"),
    '"library"',
  ],
  ["an unknown workflow", main([call("chld")], {}, child), "unknown-workflow", at("steps/0/workflowId"), '"child"'],
  [
    "an unknown step in a goto",
    hours({ onFailure: [goto({ stepId: "hour" })] }),
    "unknown-step",
    at("steps/0/onFailure/0/stepId"),
    '"hours"',
  ],
  [
    "an unknown step in an expression",
    main([withId("news"), book("$steps.new.outputs.loanId")]),
    "unknown-step",
    at("steps/1/parameters/0/value"),
    '"news"',
  ],
  [
    "an unknown output",
    main([withId("news")], { outputs: { id: "$steps.news.outputs.loan_id" } }),
    "unknown-output",
    at("outputs/id"),
    '"loanId"',
  ],
  [
    "an unknown output of a child",
    main([call("child", { ...isbn, outputs: { t: "$outputs.titel" } })], {}, child),
    "unknown-output",
    at("steps/0/outputs/t"),
    '"title"',
  ],
  [
    "an unknown input",
    main([borrow('{"a":"{$inputs.nmae}"}')], { inputs: fields({ name: text }) }),
    "unknown-input",
    at("steps/0/requestBody/payload/a"),
    '"name"',
  ],
  [
    "an unknown path parameter",
    main([step("book", { parameters: [given("path", "ID", 1)] })]),
    "unknown-parameter",
    at("steps/0/parameters/0"),
    '"id"',
  ],
  ["a missing parameter", main([step("book")]), "missing-parameter", at("steps/0"), "in: path"],
  ["a missing input of a child", main([call("child")], {}, child), "missing-input", at("steps/0"), "parameter"],
  [
    "an unknown component",
    hours({ parameters: [{ reference: "$components.parameters.x" }] }),
    "unknown-component",
    at("steps/0/parameters/0/reference"),
  ],
  [
    "a reference to no schema",
    main([step("hours")], { inputs: { $ref: "#/components/inputs/x" } }),
    "unresolved-reference",
    at("inputs/$ref"),
  ],
  [
    "a bad condition",
    hours({ successCriteria: when("$statusCode = 200") }),
    "invalid-expression",
    at("steps/0/successCriteria/0/condition"),
  ],
  [
    "a bad expression",
    hours({ outputs: { a: "$response.bdy#/a" } }),
    "invalid-expression",
    at("steps/0/outputs/a"),
    '"body"',
  ],
  [
    "a response read too early",
    main([book("$response.body#/id")]),
    "invalid-expression",
    at("steps/0/parameters/0/value"),
    "$steps",
  ],
  [
    "a query without a context",
    hours({ successCriteria: [{ type: "regex", condition: "a" }] }),
    "missing-field",
    at("steps/0/successCriteria/0"),
  ],
  [
    "a template that is no JSON",
    main([borrow('{"a": {$inputs.a} "b": 1}')]),
    "invalid-payload",
    at("steps/0/requestBody/payload"),
  ],
  ["a retry after a success", hours({ onSuccess: [retry()] }), "invalid-field", at("steps/0/onSuccess/0/type"), "goto"],
  [
    "a negative retryLimit",
    hours({ onFailure: [retry({ retryLimit: -1 })] }),
    "invalid-field",
    at("steps/0/onFailure/0/retryLimit"),
  ],
  ["a step with two targets", hours({ workflowId: "main" }), "invalid-step", at("steps/0")],
  ["two steps with one id", main([step("hours"), step("hours")]), "duplicate-name", at("steps/1/stepId")],
  [
    "a cycle of steps",
    main([step("hours", { dependsOn: ["news"] }), step("news", { dependsOn: ["hours"] })]),
    "dependency-cycle",
    at("steps/0"),
  ],
  [
    "a cycle of workflows",
    main([step("hours")], { dependsOn: ["b"] }, workflow("b", [step("news")], { dependsOn: ["main"] })),
    "dependency-cycle",
    at("dependsOn"),
  ],
  [
    "an AsyncAPI step",
    main([{ stepId: "s", channelPath: "#/channels/a", action: "send" }]),
    "asyncapi-step",
    at("steps/0/channelPath"),
  ],
  ["a broken child", main([call("b")], {}, workflow("b", [step("gone")])), "broken-workflow", "/workflows/0"],
];

const warnings = [
  [
    "an undeclared query parameter",
    main([step("search", { parameters: [given("query", "genre", "a")] })]),
    "unknown-parameter",
    '"genres"',
  ],
  [
    "an unreachable step",
    main([step("hours", { onSuccess: [{ name: "stop", type: "end" }] }), step("news")]),
    "unreachable-step",
    "goto",
  ],
  [
    "an output of a later step",
    main([book("$steps.news.outputs.loanId"), withId("news")]),
    "forward-reference",
    "order",
  ],
  ["a misspelt field", hours({ sucessCriteria: [] }), "unknown-field", '"successCriteria"'],
  ["a dotted path", hours({ outputs: { a: "$response.body.a[0].b" } }), "non-standard-form", "$response.body#/a/0/b"],
  ["double quotes", hours({ successCriteria: when('$method == "GET"') }), "non-standard-form", "'GET'"],
  ["an expression without its braces", main([book("no $inputs.id")]), "literal-expression", "{$inputs.id}"],
  [
    "a selector without a context",
    hours({ outputs: { a: { expression: "$response.body", selector: "$.a" } } }),
    "literal-expression",
    '"context"',
  ],
  [
    "an index inside a pointer",
    hours({ outputs: { a: "$response.body#/items[0].id" } }),
    "literal-expression",
    "items/0/id",
  ],
  ["a misspelt root", main([book("$input.id")]), "literal-expression", "$inputs"],
  ["an input of a workflow that declares none", main([book("$inputs.id")]), "undeclared-input", '"id"'],
  [
    "a workflow that is read but never run",
    main([book("$workflows.child.outputs.title")], {}, child),
    "workflow-not-run",
    "dependsOn",
  ],
];

describe("the checker", () => {
  it.each(errors)("leaves out a workflow with %s", (_, document, code, pointer, fix) => {
    const { workflows, problems } = compile({
      ...document,
      workflows: [...document.workflows, workflow("sound", [step("news")])],
    });
    const found = problems.find((problem) => problem.code === code && problem.leftOut === "main");
    expect(found).toMatchObject({ severity: "error", file: "errands.yaml", pointer });
    if (fix) expect(found.fix).toContain(fix);
    expect(workflows.map(({ name }) => name)).toContain("sound");
    expect(workflows.map(({ name }) => name)).not.toContain("main");
  });

  it.each(warnings)("warns of %s", (_, document, code, fix) => {
    const { workflows, problems } = compile(document);
    expect(problems).toMatchObject([{ code, severity: "warning", fix: expect.stringContaining(fix) }]);
    expect(workflows[0].name).toBe("main");
  });

  it("finds nothing wrong with credentials, dereferences in conditions, or a step that only a retry runs", () => {
    const account = step("account", {
      parameters: [given("header", "X-Card", "$steps.news.outputs.loanId"), given("header", "Accept", "text/csv")],
      successCriteria: when("$response.body.items[0].id > 0"),
      onSuccess: [{ name: "stop", type: "end" }],
      onFailure: [retry({ stepId: "news" })],
    });
    expect(compile(main([account, withId("news")])).problems).toEqual([]);
  });

  it("stops at a limit where values double", () => {
    const doubling = (twice) => Array.from({ length: 60 }, (_, level) => [`v${level}`, level ? twice(level - 1) : "x"]);
    const outputs = Object.fromEntries(doubling((level) => Array(2).fill(`$outputs.v${level}`)));
    const values = doubling((level) => Array(2).fill(`$components.parameters.v${level}`));
    const parameters = Object.fromEntries(values.map(([name, value]) => [name, { name, value }]));
    const withComponents = { ...main([book("$components.parameters.v59")]), components: { parameters } };
    for (const document of [main([step("hours")], { outputs }), withComponents]) {
      expect(compile(document).problems).toMatchObject([{ code: "limit-exceeded", leftOut: "main" }]);
    }
  });

  it("reports once what all steps share", () => {
    const document = main([step("hours"), step("news")], { failureActions: [goto({ stepId: "gone" })] });
    expect(compile(document).problems).toHaveLength(1);
  });
});
