import { ToolweftError } from "@toolweft/manifest";
import { test } from "vitest";
import { fuzz, tokensIn } from "../../../test-support/fuzz.ts";
import { parseArazzo } from "../src/index.ts";
import { STRING_LITERAL } from "../src/queries/language.ts";
import { splitLookaheads } from "../src/queries/lookaheads.ts";
import { parseCondition } from "../src/syntax/condition.ts";
import { parseExpression } from "../src/syntax/expression.ts";
import { readOperationPath } from "../src/syntax/operation-path.ts";
import { parseTemplate, quoteBareExpressions } from "../src/syntax/template.ts";
import { secretsInText } from "../src/values/secrets.ts";
import { borrow, compile, main } from "./documents.ts";

const literal = (value) => ({ kind: "literal", value });
const operands = { expression: ({ text }) => literal(text), string: literal, constant: literal, nonStandard() {} };
const SYNTAX = tokensIn(
  "$inputs $response $steps .body .header .a #/ ~ ~1 [0] [ ] { } {$ {$inputs.a} ( ) ! && || == < ' \" \\ 1 -1e true",
);
const isOurs = (error) => error instanceof SyntaxError;

test.each([
  ["expressions", parseExpression],
  ["conditions", (text) => parseCondition(text, operands)],
  ["templates", parseTemplate],
  ["JSON templates", quoteBareExpressions],
])("%s", (_, parse) => fuzz(parse, SYNTAX, { isOurs, traps: [["$inputs", ".a", "["]] }));

test("the same texts wherever a step takes one", () =>
  fuzz(
    (text) => compile(main([borrow(text, {}, { successCriteria: [{ condition: text }], outputs: { a: text } })])),
    SYNTAX,
  ));

test("operation paths", () =>
  fuzz(readOperationPath, tokensIn("GET { } $sourceDescriptions.a.url # / /paths/ ~1 ~ % %7B . a \n")));

test("lookaheads", () => fuzz(splitLookaheads, tokensIn("^(?= (?! ( ) | [ ] \\ a"), { traps: [["^(?=", "[", ""]] }));

test("strings in queries", () =>
  fuzz((text) => text.match(STRING_LITERAL), tokensIn("' \" \\ a"), { traps: [['"', '\\"', ""]] }));

test("secrets in a text", () => fuzz(secretsInText, tokensIn('token = & ? < > </ <![CDATA[ ]]> " % { [ a')));

test("documents", () =>
  fuzz((text) => parseArazzo(`arazzo: 1.0.1\nx-a: ${text}`), tokensIn("\n - : [ ] { } , &a *a <<: \" ' # // a 1"), {
    isOurs: (error) => error instanceof ToolweftError,
    traps: [["", "\n", ""]],
  }));
