import { expect, it } from "vitest";
import { writeText } from "../src/request/styles.ts";

it.each([
  [{}, "a,1,c,"],
  [{ explode: true }, "a=1,c="],
  [{ style: "label", explode: true }, ".a=1.c="],
])("leaves an object's null field out of a header or path with %j, and keeps an empty one", (how, text) => {
  expect(writeText("x", { a: 1, b: null, c: "" }, how, String)).toBe(text);
});
