import { test } from "vitest";
import { fuzz, tokensIn } from "../../../test-support/fuzz.ts";
import { prose, sentences } from "../src/markdown/prose.ts";
import { link } from "../src/markdown/syntax.ts";

test("Markdown", () =>
  fuzz(
    (text) => [prose(text), sentences(text), link(text, "a")],
    tokensIn("` ``` ~~~ * - 1. > [ ]( ) <code> <li> \\ | \n a"),
    {
      traps: [
        ["", "`", ""],
        ["", "~", "`"],
      ],
    },
  ));
