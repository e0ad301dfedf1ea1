import { book, borrow, call, fields, given, goto, main, step, text, when, workflow } from "../documents.ts";

const loan = (rest = {}) => borrow({}, {}, { outputs: { id: "$response.body#/id" }, ...rest });
const toNext = { onSuccess: [goto({ workflowId: "next" })] };
const withLoanId = { outputs: { id: "$steps.borrow.outputs.id" } };
const seven = { json: { id: 7 } };

export const handovers = {
  "goes to a workflow that depends on it, without running again": {
    document: main(
      [loan(toNext)],
      withLoanId,
      workflow("next", [book("$workflows.main.outputs.id")], { dependsOn: ["main"] }),
    ),
    replies: [seven],
    sends: ["POST /loans", "GET /books/7"],
    outputs: { id: 7 },
  },
  "runs once when its prerequisite goes to it": {
    document: main(
      [book("$inputs.id")],
      { dependsOn: ["first"], inputs: fields({ id: text }) },
      workflow("first", [
        loan({ onSuccess: [goto({ workflowId: "main", parameters: [{ name: "id", value: "$response.body#/id" }] })] }),
      ]),
    ),
    replies: [seven],
    sends: ["POST /loans", "GET /books/7"],
  },
  "does not repeat a prerequisite that failed in a later call": {
    document: main(
      [call("first", { onFailure: [goto({ stepId: "next" })] }), call("next")],
      { dependsOn: ["first"] },
      workflow("first", [loan()]),
      workflow("next", [step("news")], { dependsOn: ["first"] }),
    ),
    replies: [seven, { status: 409 }, {}],
    sends: ["POST /loans", "POST /loans", "GET /news"],
  },
  "gives the last round's outputs when it goes to itself": {
    document: main(
      [
        step("news", {
          outputs: { state: "$response.body#/state" },
          onSuccess: [goto({ workflowId: "main" }, { criteria: when("$response.body#/state != 'done'") })],
        }),
      ],
      { outputs: { state: "$steps.news.outputs.state" } },
    ),
    replies: ["new", "busy", "done"].map((state) => ({ json: { state } })),
    outputs: { state: "done" },
  },
  "does not send a failure's handler again when it fails itself": {
    document: main([step("news"), loan()], { failureActions: [goto({ stepId: "borrow" })] }),
    replies: [{ status: 500 }],
    sends: ["GET /news", "POST /loans"],
    reports: ['Failed at the step "borrow"'],
  },
  "leaves out a null that a called workflow's input cannot take": {
    document: main(
      [call("first", { parameters: ["note", "shelf"].map((name) => ({ name, value: null })) })],
      {},
      workflow("first", [borrow("$inputs")], { inputs: fields({ note: text, shelf: { type: ["string", "null"] } }) }),
    ),
    bodies: ['{"shelf":null}'],
  },
  "takes one dependency without a list": {
    document: main(
      [step("news", { dependsOn: "hours" }), step("hours")],
      { dependsOn: "first" },
      workflow("first", [loan()]),
    ),
    sends: ["POST /loans", "GET /hours", "GET /news"],
  },
  "reads a called workflow's outputs from a step that declares none": {
    document: main([call("first"), book("$steps.first.outputs.id")], {}, workflow("first", [loan()], withLoanId)),
    replies: [seven],
    sends: ["POST /loans", "GET /books/7"],
  },
  "sends a workflow's parameter from the step on that gives its value": {
    document: main([step("hours"), loan(), step("news")], {
      parameters: [given("query", "loan", "$steps.borrow.outputs.id")],
    }),
    replies: [seven],
    sends: ["GET /hours", "POST /loans", "GET /news?loan=7"],
  },
  "keeps the order of steps whatever the workflow's actions read": {
    document: main([step("hours"), loan(), step("news")], {
      successActions: [{ name: "stop", type: "end", criteria: when("$steps.borrow.outputs.id == 7") }],
    }),
    replies: [seven],
    sends: ["GET /hours", "POST /loans"],
  },
};
