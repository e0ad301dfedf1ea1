import { expect, test } from "vitest";
import { matchPath } from "../src/request/routes.ts";

const value = (name, rest = {}) => ({ in: "path", name, ...rest });
const span = (name) => value(name, { multiSegment: true });

test.each([
  ["/{a}{b}/x", [value("a"), value("b")], "/123/x", ["1", "23"]],
  ["/{a}{b}", [value("a"), value("b", { style: "label" })], "/12.3.4", ["12", ".3.4"]],
  ["/{a}/x/{b}/y", [span("a"), span("b")], "/1/2/x/3/x/4/y", ["1/2", "3/x/4"]],
  ["/{a}/x/{b}/y/{c}", [span("a"), value("b"), span("c")], "/1/x/2/x/3/y/4/5", ["1/x/2", "3", "4/5"]],
  ["/{a}/x/{b}/y", [span("a"), span("b")], "/x/y", ["", ""]],
])("%s parts its values (%#)", (path, params, given, values) => {
  expect([...matchPath({ path, params }, given).values()]).toEqual(values);
});
