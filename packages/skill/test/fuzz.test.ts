import { test } from "vitest";
import { fuzz, tokensIn } from "../../../test-support/fuzz.ts";
import { textMatching } from "../src/examples/pattern-text.ts";
import { prose, sentences } from "../src/markdown/prose.ts";
import { link } from "../src/markdown/syntax.ts";

test("Markdown", () =>
  fuzz(
    (text) => [prose(text), sentences(text), link(text, "a")],
    tokensIn("` ``` ~~~ * - 1. > [ ]( ) <code> <li> \\ | \n a"),
    {
      traps: [
        ["", "`", ""],
        ["", "\\```>", ""],
        ["", "~", "`"],
      ],
    },
  ));

test("a description's patterns, as examples", () =>
  fuzz(
    (text) => new RegExp(text, "u") && textMatching(text, "PET_ID", 0, 100),
    tokensIn("a . * + ? {2} {9999} ( ) (?: (?= | [a] [^a] \\d \\b ^ $"),
    { isOurs: ({ message }) => message.startsWith("Invalid regular expression") },
  ));
