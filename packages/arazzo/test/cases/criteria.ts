import { expect } from "vitest";
import { fields, main, retry, step, text, when } from "../documents.ts";

const json = { json: { title: "It's Fine", n: 10, code: "10", tags: ["a", "b"], out: false, books: [{ t: "a'b" }] } };
const xml = {
  headers: { "content-type": "application/xml" },
  body: `<r><n>2</n><t>a'b</t><l>${"a".repeat(40)}!</l></r>`,
};
const over =
  (type, context = "$response.body") =>
  (condition) => ({ type, context, condition });
const goessner = over({ type: "jsonpath", version: "draft-goessner-dispatch-jsonpath-00" });

/** One step that is judged by all of the criteria. Those in `holds` pass, and the others fail without an error. */
const judged = ({ holds = [], fails = [], reply = json, as = (condition) => ({ condition }), value = "a'b" }) => ({
  document: main([step("hours", { successCriteria: [...holds, ...fails].map(as) })], {
    inputs: fields({ value: text }),
  }),
  inputs: { value },
  replies: [reply],
  reports: fails.length > 0 ? ["Criterion not met"] : undefined,
  check: ({ events }) =>
    expect(events[0].criteria.map(({ condition, passed, error }) => [condition, error ?? passed])).toEqual([
      ...holds.map((condition) => [condition, true]),
      ...fails.map((condition) => [condition, false]),
    ]),
});

export const criteria = {
  "needs a 2xx status when there are none": {
    document: main([step("hours"), step("news"), step("stock")]),
    replies: [{ status: 204 }, { status: 404 }],
    reports: ["$statusCode was 404"],
    sends: ["GET /hours", "GET /news"],
  },
  "accepts any status that they allow": {
    document: main([step("hours", { successCriteria: when("$statusCode == 404") })]),
    replies: [{ status: 404 }],
    outputs: {},
  },
  "compares literals and expressions": judged({
    holds: [
      "$statusCode==200",
      "$response.body#/n>=1e1",
      "$response.body.n <= 10.5",
      "-1 < 0",
      "$response.body.tags[1] != 'a'",
      "$response.body.tags.length == 2",
    ],
    fails: [
      "$statusCode > 200",
      "$response.body#/out",
      "9007199254740993 == 9007199254740992",
      "$response.body#/tags == 'a'",
    ],
  }),
  "compares strings without case, and numeric strings as numbers": judged({
    holds: [
      "$response.body#/title == 'IT''S fine'",
      '$response.body#/title == "it\'s fine"',
      "$response.body#/code > '9'",
      "$response.body#/code == 10",
      "'a' < 'B'",
    ],
    fails: ["'' == 0", "'abc' > 1", "'abc' <= 1"],
  }),
  "takes absent for null": judged({
    holds: ["$response.body#/gone == null", "$response.body#/gone != 1", "!$response.body.gone.deeper"],
    fails: ["$response.body#/out == null", "$response.body#/gone < 1", "$response.body#/gone >= null"],
  }),
  "binds operators as usual": judged({
    holds: ["true || false && false", "!(1 == 2) && !false", "(1 < 2) == true"],
    fails: ["(true || false) && false", "!true || !true"],
  }),
  "searches by regex": judged({
    as: over("regex"),
    holds: ['"n":\\d{2}', "(?i)FINE", "^(?!.*error)(?=.*tags)\\{", "(?<=It's )Fine", "{$inputs.value}"],
    fails: ["FINE", "^(?!.*tags)"],
  }),
  "runs a backtracking regex in linear time": judged({ as: over("regex"), reply: xml, fails: ["(a+)+$"] }),
  "passes JSONPath on any node": judged({
    as: over("jsonpath"),
    holds: ["$.out", "$.books[?match(@.t, 'a.b')]", "$[?length(@) == 2]", "$.n == 10"],
    fails: ["$.gone", "$.tags[?@ == 'A']", "$.books[?match(@.t, 'a')]", "$.n > 10"],
  }),
  "runs JSONPath's search in linear time": judged({
    as: over("jsonpath"),
    reply: { json: [`${"a".repeat(40)}!`] },
    fails: ["$[?search(@, '(a+)+b')]"],
  }),
  "reads the Goessner dialect": judged({
    as: goessner,
    holds: ["$.tags[(@.length-1)]", "$.books[?(@.t.length === 3)]"],
    fails: ["$.books[?(@.gone.deeper)]"],
  }),
  "takes XPath's effective boolean value": judged({
    as: over({ type: "xpath", version: "xpath-10" }),
    reply: xml,
    holds: ["/r/n = 2", "/r/t", "count(/r/*)", "//t = '{$inputs.value}'", 'count(tokenize(//t, "\'")) = 2'],
    fails: [
      "/r/gone",
      "count(/r/gone)",
      "string(/r/gone)",
      "replace(//l, '(a+)+b', '') = ''",
      "matches(//l, '^(a+)+$')",
    ],
  }),
  "writes values into a query as data": judged({
    as: over("jsonpath"),
    holds: [
      "$.books[?@.t == '{$inputs.value}']",
      '$.books[?@.t == "{$inputs.value}"]',
      "$.books[?@.t == {$inputs.value}]",
    ],
  }),
  "keeps a value from changing a query": judged({
    as: over("jsonpath"),
    value: "x' || @.t != 'x",
    fails: ["$.books[?@.t == '{$inputs.value}']", "$.books[?@.t == {$inputs.value}]"],
  }),
  "fails a query without a context": judged({ as: over("regex", "$response.body#/gone"), fails: [".*"] }),
  "fails and reports an evaluation error": {
    document: main([step("hours", { successCriteria: [over("xpath")("/r")] })]),
    reports: ["could not be evaluated: /r (the context is not XML text)"],
  },
  "sends nothing when a query cannot be used": {
    document: main([
      step("hours", {
        successCriteria: [
          over("jsonpath")("$[?"),
          over("regex")("(a)\\1"),
          over("xpath")("sum(1 to 999999999)"),
          goessner("$[?(@.a.repeat(9))]"),
        ],
      }),
    ]),
    reports: ["jsonpath $[?", "no backreference", "limit of 1,000", "cannot call a function"],
    sends: [],
  },
  "sees a null status after a network error": {
    document: main([step("hours", { onFailure: [retry({ criteria: when("$statusCode == null") })] })]),
    replies: [{ breaks: true }, {}],
    sends: ["GET /hours", "GET /hours"],
  },
};
