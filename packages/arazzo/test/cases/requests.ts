import { expect } from "vitest";
import { book, fields, given, main, step, text, when } from "../documents.ts";

const search = (...parameters) => step("search", { parameters });
const moved = [{ status: 302, headers: { location: "/news" } }, {}];

export const requests = {
  "names an operation by id, by source and by path": {
    document: main([
      step("hours"),
      { stepId: "second", operationId: "$sourceDescriptions.library.news" },
      { stepId: "third", operationPath: "{$sourceDescriptions.library.url}#/paths/~1books/get" },
    ]),
    sends: ["GET /hours", "GET /news", "GET /books"],
  },
  "uses an operation that is no tool": { document: main([step("stock")]), sends: ["GET /stock"] },
  "refuses wrong inputs before any request": {
    document: main([step("hours")], { inputs: fields({ copies: { type: "integer" } }) }),
    inputs: { copies: "many" },
    reports: ["copies"],
    sends: [],
  },
  "fills in the defaults of inputs": {
    document: main([search(given("query", "title", "{$inputs.title}-{$inputs.page#/size}"))], {
      inputs: fields({ title: { default: "Emma" }, page: fields({ size: { default: 5 } }) }),
    }),
    inputs: { page: {} },
    sends: ["GET /books?title=Emma-5"],
  },
  "serialises parameters as the operation says": {
    document: main([search(given("query", "genres", ["sea", "war"])), book("a/b c")]),
    sends: ["GET /books?genres=sea,war", "GET /books/a%2Fb%20c"],
  },
  "lets a step override the workflow's parameters": {
    document: main([step("hours"), search(given("header", "x-branch", "east"))], {
      parameters: [given("header", "X-Branch", "west"), given("path", "id", "unused")],
    }),
    check: ({ requests }) => expect(requests.map(({ headers }) => headers["x-branch"])).toEqual(["west", "east"]),
  },
  "takes parameters from components, with another value": {
    document: {
      ...main([
        search({ reference: "$components.parameters.by.title", value: "Kim" }),
        book("$components.parameters.by.title"),
      ]),
      components: { parameters: { "by.title": given("query", "title", "Emma") } },
    },
    sends: ["GET /books?title=Kim", "GET /books/Emma"],
  },
  "sends undeclared parameters and cookies": {
    document: main([search(given("query", "debug", true), given("cookie", "theme", "dark"))]),
    sends: ["GET /books?debug=true"],
    check: ({ requests }) => expect(requests[0].headers.cookie).toBe("theme=dark"),
  },
  "sends a whole query, with its values escaped": {
    document: main([search(given("querystring", "all", "title={$inputs.title}&by={$inputs.by}&n=1"))], {
      inputs: fields({ title: text, by: text }),
    }),
    inputs: { title: "a&b=c d" },
    sends: ["GET /books?title=a%26b%3Dc%20d&n=1"],
  },
  "prefers an explicit parameter to the credential": {
    document: main([
      step("account"),
      step("account", { stepId: "own", parameters: [given("header", "X-Card", "own")] }),
    ]),
    credentials: { card: "configured" },
    check: ({ requests }) => expect(requests.map(({ headers }) => headers["x-card"])).toEqual(["configured", "own"]),
  },
  "leaves out an absent optional value": {
    document: main([search(given("query", "title", "$inputs.title"))], { inputs: fields({ title: text }) }),
    sends: ["GET /books"],
  },
  "fails before sending when a required value is absent": {
    document: main([step("hours", { outputs: { id: "$response.body#/id" } }), book("$steps.hours.outputs.id")]),
    reports: ['"id" is required, but $steps.hours.outputs.id gave nothing'],
    sends: ["GET /hours"],
  },
  "keeps the guards on paths": { document: main([book("..")]), reports: ['"book"'], sends: [] },
  "follows a redirect": {
    document: main([step("hours", { successCriteria: when("$statusCode < 300") })]),
    replies: moved,
    sends: ["GET /hours", "GET /news"],
  },
  "stops at a redirect that its criteria look for": {
    document: main([
      step("hours", { successCriteria: when("$statusCode == 302") }),
      step("stock", { successCriteria: when("$statusCode >= 300 && $statusCode < 400") }),
      step("search", { successCriteria: [{ type: "regex", context: "$statusCode", condition: "^30[12]$" }] }),
    ]),
    replies: moved.slice(0, 1),
    sends: ["GET /hours", "GET /stock", "GET /books"],
  },
  "times a step out": {
    document: main([step("hours", { timeout: 50 }), step("news")]),
    replies: [{ hangs: true }],
    reports: ['"hours"', /50 ms|0\.05 s/],
  },
};
