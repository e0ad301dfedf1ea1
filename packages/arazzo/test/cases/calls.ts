import { expect } from "vitest";
import { arazzo, book, call, fields, given, goto, main, retry, step, text, when, workflow } from "../documents.ts";

const lookUp = workflow("lookUp", [book("$inputs.id", { outputs: { title: "$response.body#/title" } })], {
  inputs: fields({ id: text }, { required: ["id"] }),
  outputs: { title: "$steps.book.outputs.title" },
});
const withId = (value) => ({ parameters: [{ name: "id", value }] });
const emma = { json: { title: "Emma" } };

export const calls = {
  "passes inputs down and outputs up": {
    document: main(
      [
        call("lookUp", {
          ...withId(7),
          successCriteria: when("$statusCode == 200"),
          outputs: { title: "$outputs.title" },
        }),
      ],
      { outputs: { title: "$steps.lookUp.outputs.title", id: "$workflows.lookUp.inputs.id" } },
      lookUp,
    ),
    replies: [emma],
    sends: ["GET /books/7"],
    outputs: { title: "Emma", id: "7" },
    check: ({ events }) =>
      expect(events.map((event) => `${event.workflowId} ${event.stepId}`)).toEqual(["lookUp book", "main lookUp"]),
  },
  "checks a called workflow's inputs": {
    document: main([call("lookUp", withId(["x"]))], {}, lookUp),
    reports: ['"lookUp" refused its inputs', "id"],
    sends: [],
  },
  "fails with its child, whose last response it sees": {
    document: main(
      [
        call("lookUp", { ...withId("a"), onFailure: [retry({ criteria: when("$statusCode == 503"), retryLimit: 5 })] }),
        step("news"),
      ],
      {},
      lookUp,
    ),
    replies: [{ status: 503 }, { status: 404 }],
    reports: ['step "book" of the workflow "lookUp"', 'through the step "lookUp" of the workflow "main"', "404"],
    sends: ["GET /books/a", "GET /books/a"],
  },
  "calls into another document, which has its own components": {
    document: {
      ...main([{ stepId: "there", workflowId: "$sourceDescriptions.other.main" }]),
      sourceDescriptions: [{ name: "other", type: "arazzo", url: "other.yaml" }],
      components: { parameters: { title: given("query", "title", "here") } },
    },
    documents: {
      other: arazzo(
        [workflow("main", [step("search", { parameters: [{ reference: "$components.parameters.title" }] })])],
        {
          components: { parameters: { title: given("query", "title", "there") } },
        },
      ),
    },
    sends: ["GET /books?title=there"],
  },
  "runs prerequisites first and once, with inputs of the tool": {
    document: main(
      [step("hours")],
      { dependsOn: ["middle", "lookUp"], outputs: { title: "$workflows.lookUp.outputs.title" } },
      workflow("middle", [step("news")], { dependsOn: ["lookUp"] }),
      lookUp,
    ),
    inputs: { id: "a" },
    replies: [emma],
    sends: ["GET /books/a", "GET /news", "GET /hours"],
    outputs: { title: "Emma" },
  },
  "stops when a prerequisite fails": {
    document: main([step("hours")], { dependsOn: ["first"] }, workflow("first", [step("news")])),
    replies: [{ status: 500 }],
    reports: ['workflow "first"'],
    sends: ["GET /news"],
  },
  "waits for a step of another workflow, and reads its outputs": {
    document: main(
      [book("$workflows.first.steps.news.outputs.id", { dependsOn: ["$workflows.first.steps.news"] })],
      {},
      workflow("first", [step("news", { outputs: { id: "$response.body#/id" } })]),
    ),
    replies: [{ json: { id: 8 } }],
    sends: ["GET /news", "GET /books/8"],
  },
  "goes to a workflow with parameters, and never returns": {
    document: main(
      [
        step("hours", {
          outputs: { id: "$response.body#/id" },
          onSuccess: [goto({ workflowId: "lookUp" }, withId("$response.body#/id"))],
        }),
        step("news"),
      ],
      { outputs: { id: "$steps.hours.outputs.id", title: "$workflows.lookUp.outputs.title" } },
      lookUp,
    ),
    replies: [{ json: { id: "a" } }, emma],
    sends: ["GET /hours", "GET /books/a"],
    outputs: { id: "a", title: "Emma" },
  },
  "hands its inputs to a goto's workflow, and takes its outputs": {
    document: main(
      [step("hours", { onFailure: [goto({ workflowId: "lookUp" })] })],
      { inputs: fields({ id: text, more: text }) },
      lookUp,
    ),
    inputs: { id: "a", more: "b" },
    replies: [{ status: 500 }, emma],
    outputs: { title: "Emma" },
  },
  "runs a workflow before a retry": {
    document: main(
      [
        step("search", {
          parameters: [given("query", "title", "$workflows.lookUp.outputs.title")],
          onFailure: [retry({ workflowId: "lookUp", ...withId("a") })],
        }),
      ],
      {},
      lookUp,
    ),
    replies: [{ status: 401 }, emma],
    sends: ["GET /books", "GET /books/a", "GET /books?title=Emma"],
  },
  "times out a call with all of its retries": {
    document: main(
      [call("slow", { timeout: 2500, onFailure: [goto({ stepId: "news" })] }), step("news")],
      {},
      workflow("slow", [step("hours", { onFailure: [retry({ retryLimit: 50, retryAfter: 2 })] })]),
    ),
    replies: [{ status: 503 }, { status: 503 }, {}],
    sends: ["GET /hours", "GET /hours", "GET /news"],
    waits: [2000],
    check: ({ events }) => expect(events[2].error).toContain("timeout of 2500 ms"),
  },
};
