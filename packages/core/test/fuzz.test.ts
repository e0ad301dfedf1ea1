import { parseJson, reformatJson, resolveLocation, snakeCase, ToolweftError } from "@toolweft/manifest";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { oneOperation, parameter } from "../../../test-support/descriptions.ts";
import { fuzz, tokensIn } from "../../../test-support/fuzz.ts";
import { readPathTemplate } from "../src/api/path-template.ts";
import { compileFilter } from "../src/curation/filters.ts";
import { globMatcher } from "../src/curation/glob.ts";
import { buildMcpManifest, loadDescription, parseDescription } from "../src/index.ts";
import { plainText } from "../src/text/plain-text.ts";

const isOurs = (error) => error instanceof ToolweftError;
const PATH = tokensIn("/ { } {a} {? : = + * ** , # ? [ ( . a _ - \n");

test("path templates", () => fuzz(readPathTemplate, PATH, { traps: [["/{a", "=", "}"]] }));

test("plain text", () =>
  fuzz(plainText, tokensIn("* ** _ ` [ ] ]( ( ) ! < > <p <!-- --> & &#x ; # \\ \n \t a 9"), {
    traps: [
      ["", "`", ""],
      ["", " *a", ""],
      ["__", "\\*", ""],
      ["", "<!--", ""],
    ],
  }));

test("globs", async () => {
  await fuzz(globMatcher("/**/*a*a*/**/*a*b", true), tokensIn("/ a b"), { traps: [["/", "a", ""]] });
  await fuzz((glob) => globMatcher(glob, false)("a".repeat(40)), tokensIn("* ** / a [ \\"), {
    traps: [["", "*a", "b"]],
  });
});

test("a glob matches what its regular expression would", async () => {
  const MEANINGS = { "/**": "(/.*)?", "**": ".*", "*": "[^/]*" };
  const mixture = (...tokens) => fc.array(fc.constantFrom(...tokens), { maxLength: 5 }).map((all) => all.join(""));
  const agrees = fc.property(mixture("/", "a", "b", "/*", "a*", "/**", "a**"), mixture("/", "a", "b"), (glob, path) => {
    const source = glob.replace(/\/\*\*(?=\/|$)|\*+/g, (wildcard) => MEANINGS[wildcard]);
    expect(globMatcher(glob, true)(path)).toBe(new RegExp(`^${source}$`).test(path));
  });
  await fc.assert(agrees, { seed: 7, numRuns: 3000 });
});

test("names and locations", () =>
  fuzz(
    (text) => [snakeCase(text), resolveLocation("b", text), resolveLocation(text, "a/b")],
    tokensIn("/ .. \\ % # : a B"),
    {
      traps: [["", "a", "/"]],
    },
  ));

test("JSON with long numbers", () =>
  fuzz((text) => [parseJson(text), reformatJson(text)], tokensIn('[ ] { } , : "a" " \\ 1 9007199254740993 - . e'), {
    isOurs: (error) => error instanceof SyntaxError,
    traps: [
      ["", "[", "9007199254740993"],
      ["[", "1", "]"],
    ],
  }));

test("files", () =>
  fuzz(
    (text) => loadDescription("a", { readFile: async () => text }),
    tokensIn('openapi: \n - : [ ] { } {" " , &a *a <<: $ref: # a 9007199254740993'),
    {
      isOurs,
      traps: [
        ['{"a":', "[", ""],
        ["a: 1\n", "-", "\n]"],
      ],
    },
  ));

test("the same text wherever a description takes one", () =>
  fuzz(
    (text) => {
      const parameters = [parameter("query", text, { type: "string", pattern: text }, { description: text })];
      const operation = { operationId: text, summary: text, tags: [text], parameters };
      const paths = { [`/${text}`]: { get: { ...operation, responses: {} } } };
      buildMcpManifest(oneOperation("GET /x", {}, { paths, servers: [{ url: text }], info: { title: text } }));
    },
    PATH,
    { isOurs, traps: [["a", "_", "a"]] },
  ));

test("filters", () =>
  fuzz((text) => compileFilter(text)({ name: "a", source: "api" }), tokensIn("tag: path: name: GET / * ** : , a"), {
    isOurs,
  }));

test("the lines of a file's pointers", () =>
  fuzz(
    async (text) => {
      const { locate } = await parseDescription(`openapi: 3.1.0\na: ${text}`);
      for (const { line } of await locate(["/a/0/a", "/a/a/a"].map((pointer) => ({ pointer })))) {
        expect(line).toBeGreaterThan(1);
      }
    },
    ["\n  ", "\n    ", "- ", "a: ", "? ", "&a ", "*a", "<<: ", "[", "]", "{", "}", ",", "|", "a"],
    { isOurs },
  ));
