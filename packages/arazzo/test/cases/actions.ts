import { expect } from "vitest";
import { book, given, goto, main, retry, step, when } from "../documents.ts";

const end = (rest = {}) => ({ name: "stop", type: "end", ...rest });
const [down, fine] = [{ status: 503 }, {}];
const withId = (operationId, rest = {}) => step(operationId, { outputs: { id: "$response.body#/id" }, ...rest });
const hours = (times) => Array(times).fill("GET /hours");

export const actions = {
  "takes the first action whose criteria hold": {
    document: main([
      step("hours", {
        onSuccess: [
          end({ criteria: when("true", "$statusCode == 201") }),
          goto({ stepId: "stock" }),
          end({ name: "late" }),
        ],
      }),
      step("news"),
      step("stock"),
    ]),
    sends: ["GET /hours", "GET /stock"],
  },
  "ends early with the outputs so far": {
    document: main([withId("hours", { onSuccess: [end()] }), withId("news")], {
      outputs: { first: "$steps.hours.outputs.id", second: "$steps.news.outputs.id" },
    }),
    replies: [{ json: { id: 1 } }],
    outputs: { first: 1 },
    check: ({ report }) => expect(report).toContain('ended early, after the step "hours"'),
  },
  "fails by an end after a failure": {
    document: main([step("hours", { onFailure: [end(), retry()] })]),
    replies: [down],
    reports: ["503"],
    sends: hours(1),
  },
  "lets the path after a goto decide": {
    document: main([withId("hours", { onFailure: [goto({ stepId: "stock" })] }), step("news"), step("stock")], {
      outputs: { id: "$steps.hours.outputs.id" },
    }),
    replies: [{ ...down, json: { id: 1 } }, fine],
    sends: ["GET /hours", "GET /stock"],
    outputs: {},
  },
  "loops on its own last output": {
    document: main([
      withId("search", {
        parameters: [given("query", "title", "$steps.search.outputs.id")],
        onSuccess: [goto({ stepId: "search" }, { criteria: when("$steps.search.outputs.id != null") })],
      }),
    ]),
    replies: [{ json: { id: "b" } }, { json: { id: "c" } }, fine],
    sends: ["GET /books", "GET /books?title=b", "GET /books?title=c"],
  },
  "retries once unless told otherwise": {
    document: main([step("hours", { onFailure: [retry()] })]),
    replies: [down],
    reports: ["after 2 attempts"],
    sends: hours(2),
  },
  "uses up each retry before later actions": {
    document: main([
      step("hours", {
        onFailure: [
          retry({ retryLimit: 0 }),
          retry({ retryLimit: 2, retryAfter: 0.25 }),
          retry(),
          goto({ stepId: "news" }),
        ],
      }),
      step("news", { onFailure: [retry()] }),
    ]),
    replies: [down, down, down, down, down, fine],
    sends: [...hours(4), "GET /news", "GET /news"],
    waits: [250, 250],
  },
  "prefers Retry-After to retryAfter": {
    document: main([step("hours", { onFailure: [retry({ retryAfter: 9 })] })]),
    replies: [{ status: 429, headers: { "retry-after": "1" } }, fine],
    sends: hours(2),
    waits: [1000],
  },
  "runs a named step first, and builds the request anew": {
    document: main([
      withId("hours"),
      book("$steps.hours.outputs.id", { onFailure: [retry({ stepId: "hours" })] }),
      step("news"),
    ]),
    replies: [{ json: { id: "old" } }, { status: 401 }, { json: { id: "new" } }],
    sends: ["GET /hours", "GET /books/old", "GET /hours", "GET /books/new", "GET /news"],
  },
  "gives up when the named step fails": {
    document: main([step("hours", { onFailure: [retry({ stepId: "news", retryLimit: 3 })] }), step("news")]),
    replies: [down],
    reports: ['step "news"'],
    sends: ["GET /hours", "GET /news"],
  },
  "adds the workflow's actions, unless the step has one of that name": {
    document: {
      ...main([step("hours"), step("news", { onFailure: [retry({ retryLimit: 0 })] })], {
        failureActions: [{ reference: "$components.failureActions.again" }],
      }),
      components: { failureActions: { again: retry() } },
    },
    replies: [down, fine, down],
    reports: ['"news"'],
    sends: [...hours(2), "GET /news"],
  },
  "orders steps by dependsOn and by the outputs that they read": {
    document: main([
      book("$steps.news.outputs.id"),
      withId("news", { dependsOn: ["hours"] }),
      step("stock"),
      step("hours"),
    ]),
    replies: [{ json: { id: 3 } }],
    sends: ["GET /stock", "GET /hours", "GET /news", "GET /books/3"],
  },
  "fails a step whose dependency was jumped over": {
    document: main([
      step("hours", { onSuccess: [goto({ stepId: "stock" })] }),
      step("news"),
      step("stock", { dependsOn: ["news"] }),
    ]),
    reports: ['depends on the step "news"'],
    sends: hours(1),
  },
};
