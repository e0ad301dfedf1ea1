import { main, step, when } from "../documents.ts";

const json = { items: [{ id: 1 }], count: 5, "a.b": "whole", a: { b: "nested" } };
const over = (condition, type, context = "$response.body") => ({ condition, type, context });
const holding = (successCriteria) => ({
  document: main([step("news", { successCriteria })]),
  replies: [{ json }],
  outputs: {},
});

export const looseCriteria = {
  "follows dots and indexes after a pointer": holding(
    when(
      "$response.body#/items.length == 1",
      "$response.body#/items[0].id == 1",
      "$response.body#/a.b == 'whole'",
      "$response.body#/items[1] == null",
    ),
  ),
  "reads as a simple condition what no JSONPath filter can say": holding([
    over("$.items.length > 0", "jsonpath"),
    over("$ == 5", "jsonpath", "$response.body#/count"),
    over("$.length == 1", "jsonpath", "$response.body#/items"),
    over("$response.body.count == 5", "jsonpath"),
    over("$.a.b != '$.a.b' && $.count == 5"),
  ]),
  "reads queries joined by && as a filter": holding([over("$.items && $.count", "jsonpath")]),
  "sees a redirect that a regex's range looks for": {
    ...holding([over("^[2-3]", "regex", "$statusCode")]),
    replies: [{ status: 302, headers: { location: "/hours" } }],
    sends: ["GET /news"],
  },
  "fails such a condition when it is false": {
    ...holding([over("$.items.length > 1", "jsonpath")]),
    outputs: undefined,
    reports: ["$.items.length > 1", "$response.body.items.length was 1"],
  },
};
