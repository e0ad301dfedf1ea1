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
  [{ target: "$", remove: true }, /whole document/],
])("refuses %j", (action, message) =>
  expect(() => overlayOf(action).apply(document, expect.unreachable)).toThrow(message),
);
