import { expect } from "vitest";
import { book, borrow, fields, given, main, select, step, text } from "../documents.ts";

/** One step whose outputs are the workflow's. */
function reading(outputs, first = step("hours"), rest = {}) {
  const passed = Object.keys(outputs).map((name) => [name, `$steps.${first.stepId}.outputs.${name}`]);
  return main([{ ...first, outputs }], { outputs: Object.fromEntries(passed), ...rest });
}
const shelf = [
  {
    json: {
      books: [
        { id: 1, out: true },
        { id: 2, out: false },
      ],
      "a/b": null,
    },
  },
];
const xml = {
  headers: { "content-type": "text/xml" },
  body: '<s:e xmlns:s="urn:s"><r xmlns="urn:r" n="2"><t>A</t><t>B</t></r></s:e>',
};

export const expressions = {
  "reads the response": {
    document: reading({
      status: "$statusCode",
      tag: "$response.header.ETag",
      id: "$response.body#/books/1/id",
      none: "$response.body#/a~1b",
    }),
    replies: [{ ...shelf[0], status: 201, headers: { etag: "v2" } }],
    outputs: { status: 201, tag: "v2", id: 2, none: null },
  },
  "reads the request": {
    document: reading(
      {
        method: "$method",
        url: "$url",
        id: "$request.path.id",
        n: "$request.query.page[n]",
        type: "$request.header.Content-Type",
        to: "$request.body#/to",
      },
      step("shelve", {
        parameters: [given("path", "id", 4), given("query", "page[n]", 2)],
        requestBody: { payload: { to: "top" } },
      }),
    ),
    outputs: {
      method: "PUT",
      url: expect.stringMatching(/\/books\/4\?page/),
      id: 4,
      n: 2,
      type: "application/json",
      to: "top",
    },
  },
  "reads the document": {
    document: {
      ...reading({
        self: "$self",
        url: "$sourceDescriptions.library.url",
        type: "{$sourceDescriptions.library.type}!",
      }),
      $self: "urn:errands",
    },
    outputs: { self: "urn:errands", url: "library.json", type: "openapi!" },
  },
  "reads a workflow's earlier outputs": {
    document: main([step("hours", { outputs: { all: "$response.body" } })], {
      outputs: { books: "$steps.hours.outputs.all#/books", first: "$outputs.books#/0/id" },
    }),
    replies: shelf,
    outputs: { books: shelf[0].json.books, first: 1 },
  },
  "writes scalars as text and structures as JSON": {
    document: reading({ line: "{$statusCode} {$response.body#/a~1b} {$response.body#/books/0}" }),
    replies: shelf,
    outputs: { line: '200 null {"id":1,"out":true}' },
  },
  "takes only known roots for expressions": {
    document: main([borrow(["$5", "$.id", "{$x}", "$urls", "{a}"])]),
    bodies: ['["$5","$.id","{$x}","$urls","{a}"]'],
  },
  "never evaluates data": {
    document: main([step("hours", { outputs: { all: "$response.body" } }), borrow("$steps.hours.outputs.all")], {
      inputs: fields({ pin: text }),
    }),
    inputs: { pin: "1234" },
    replies: [{ json: ["$inputs.pin", "{$inputs.pin}"] }],
    bodies: ['["$inputs.pin","{$inputs.pin}"]'],
  },
  "keeps every digit of a large integer": {
    document: main(
      [
        step("hours", { outputs: { id: select("jsonpath", "$[?@ == 9007199254740993]") } }),
        book("$steps.hours.outputs.id"),
        borrow({ id: "$steps.hours.outputs.id", other: 9007199254740995n }),
      ],
      { outputs: { id: "$steps.hours.outputs.id" } },
    ),
    replies: [{ body: "[9007199254740992,9007199254740993,9007199254740994]" }],
    sends: ["GET /hours", "GET /books/9007199254740993", "POST /loans"],
    bodies: ['{"id":9007199254740993,"other":9007199254740995}'],
    outputs: { id: "9007199254740993" },
  },
  "selects nothing, one value or several": {
    document: reading({
      none: select("jsonpath", "$.gone"),
      one: select("jsonpath", "$.books[?@.out == false].id"),
      several: select("jsonpath", "$..id"),
      pointed: select("jsonpointer", "/books/0/out"),
    }),
    replies: shelf,
    outputs: { one: 2, several: [1, 2], pointed: true },
    check: ({ report }) => expect(report).toContain("no value: none"),
  },
  "selects from XML by the response's own prefixes": {
    document: reading({
      titles: select("xpath", "/s:e/r/t"),
      n: select("xpath", "//r/@n"),
      count: select("xpath", "count(//t)"),
    }),
    replies: [xml],
    outputs: { titles: ["A", "B"], n: "2", count: 2 },
  },
  "understands the spellings of real documents": {
    document: main(
      [
        {
          stepId: "a",
          operationId: "library.hours",
          outputs: { all: "$response.body.books", "all.x": "$response.headers.X-Id" },
        },
        { stepId: "b", operationPath: "$sourceDescriptions.library#/paths/~1news" },
        {
          stepId: "c",
          operationPath: "GET {library}./books/{id}",
          parameters: [{ ...given("path", "id", 1), reference: "" }],
        },
      ],
      {
        inputs: fields({ by: { type: "object" } }),
        outputs: {
          id: "$steps.a.outputs.all[1].id",
          x: "$steps.a.outputs.all.x",
          short: "$steps.a.all.0.id",
          by: "$inputs.by.name",
        },
      },
    ),
    inputs: { by: { name: "Ada" } },
    replies: [{ ...shelf[0], headers: { "x-id": "k" } }],
    outputs: { id: 2, x: "k", short: 1, by: "Ada" },
  },
};
