import { expect, it } from "vitest";
import { parseOverlay } from "../src/overlay.ts";

const overlayOf = (...actions) => parseOverlay({ overlay: "1.1.0", actions }, { file: "o.yaml", lines: [4, 7] });
const shared = { list: [1, 2, 3, 2], text: "old" };
const document = { a: shared, b: shared };

it.each([
  [
    { target: "$.a", update: { list: [4], text: "new", more: {} } },
    { list: [1, 2, 3, 2, 4], text: "new", more: {} },
  ],
  [
    { target: "$.a.list", update: { x: 1 } },
    { list: [1, 2, 3, 2, { x: 1 }], text: "old" },
  ],
  [
    { target: "$.a.text", update: "new" },
    { ...shared, text: "new" },
  ],
  [
    { target: "$.a.list[?@ == 2, 1, 0]", remove: true },
    { list: [3], text: "old" },
  ],
  [
    { target: "$.a.list", copy: "$.b.text" },
    { list: [1, 2, 3, 2, "old"], text: "old" },
  ],
])("applies %j to a copy, and not to what shares the value", (action, a) => {
  expect(overlayOf(action).apply(document, expect.unreachable)).toEqual({ a, b: { list: [1, 2, 3, 2], text: "old" } });
});

const get = { tags: ["a", "dummy", "dummy"], "x-traits": ["paged"], parameters: [{ name: "dummy" }, { name: "q" }] };
const api = { info: { title: "T" }, paths: { "/a": { get }, "/b": { get: { parameters: [] } } } };
const parameters = (...names) => names.map((name) => ({ name }));

it.each([
  [
    "a structured update with empty keys",
    [{ target: "$", update: { info: { "x-on": 1 }, paths: null } }],
    ({ info, paths }) => [info, paths],
    [{ title: "T", "x-on": 1 }, api.paths],
  ],
  [
    "a wildcard",
    [{ target: "$.paths.*.get", update: { "x-safe": true } }],
    ({ paths }) => Object.values(paths).map(({ get }) => get["x-safe"]),
    [true, true],
  ],
  [
    "a filter with two conditions",
    [{ target: "$.paths.*.get.parameters[?@.name=='q' && !@.in]", update: { in: "query" } }],
    ({ paths }) => paths["/a"].get.parameters[1],
    { name: "q", in: "query" },
  ],
  [
    "a list joined to each list",
    [{ target: "$.paths.*.get.parameters", update: parameters("x", "y") }],
    ({ paths }) => paths["/b"].get.parameters,
    parameters("x", "y"),
  ],
  [
    "the removal of items at any depth",
    [{ target: "$..[?@ == 'dummy' || @.name == 'dummy']", remove: true }],
    ({ paths }) => paths["/a"].get,
    { ...get, tags: ["a"], parameters: parameters("q") },
  ],
  ["a removal beside an update", [{ target: "$.info", remove: true, update: { title: "U" } }], Object.keys, ["paths"]],
  [
    "a trait",
    [{ target: "$.paths[?(@.get['x-traits'][?(@ == 'paged')])].get", update: { parameters: parameters("top") } }],
    ({ paths }) => Object.values(paths).map(({ get }) => get.parameters),
    [parameters("dummy", "q", "top"), []],
  ],
  [
    "a move",
    [
      { target: "$.paths", update: { "/c": {} } },
      { target: '$.paths["/c"]', copy: '$.paths["/a"]' },
      { target: '$.paths["/a"]', remove: true },
    ],
    ({ paths }) => paths,
    { "/b": api.paths["/b"], "/c": { get } },
  ],
  [
    "a change to a copy alone",
    [
      { target: "$.paths['/b']", copy: "$.paths['/a']" },
      { target: "$.paths['/b'].get.tags[0]", update: "b" },
    ],
    ({ paths }) => Object.values(paths).map(({ get }) => get.tags[0]),
    ["a", "b"],
  ],
])("applies %s in versions 1.0 and 1.1", (_, actions, part, expected) => {
  for (const overlay of ["1.0.0", "1.1.0"]) {
    expect(part(parseOverlay({ overlay, actions }).apply(api, expect.unreachable))).toEqual(expected);
  }
});

it("keeps __proto__ as data", () => {
  const applied = overlayOf({ target: "$", update: JSON.parse('{"__proto__": {"x": 1}}') }).apply(
    {},
    expect.unreachable,
  );
  expect([Object.keys(applied), applied.x]).toEqual([["__proto__"], undefined]);
});

it("reports an action that matches nothing, with its line", () => {
  const problems = [];
  overlayOf({ target: "$.a", remove: true }, { target: "$.a", update: {} }).apply(document, (problem) =>
    problems.push(problem),
  );
  expect(problems).toMatchObject([{ code: "unmatched-action", file: "o.yaml", line: 7 }]);
});

it.each([
  [{ target: "$.paths./pets" }, /o.yaml:4: .* not valid JSONPath/],
  [{ target: "$.a", remvoe: true }, /Did you mean "remove"/],
  [{ update: {} }, /needs a "target"/],
  [{ target: "$.a", update: { list: "x" } }, /"list" is a list, and is given a plain value/],
  [{ target: "$.a", copy: "$.*" }, /exactly one/],
  [{ target: "$.a.*", update: "x" }, /of one kind, and are a list and a plain value/],
  [{ target: "$.a", copy: "$.none" }, /exactly one/],
  [{ target: "$.a", update: [1] }, /is an object, and is given a list/],
  [{ target: "$", remove: true }, /whole document/],
])("refuses %j", (action, message) =>
  expect(() => overlayOf(action).apply(document, expect.unreachable)).toThrow(message),
);

it("matches a target's patterns in linear time", () => {
  const names = { pets: [{ name: `${"a".repeat(60)}!` }, { name: "aaa" }] };
  const overlay = overlayOf({ target: "$.pets[?match(@.name, '(a+)+')]", remove: true });
  expect(overlay.apply(names, expect.unreachable)).toEqual({ pets: [names.pets[0]] });
});
