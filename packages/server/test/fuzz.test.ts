import { ToolweftError } from "@toolweft/manifest";
import { test } from "vitest";
import { integer, objectOf } from "../../../test-support/descriptions.ts";
import { fuzz, tokensIn } from "../../../test-support/fuzz.ts";
import { readHeader } from "../src/command/header-flag.ts";
import { splitNamedUrls } from "../src/command/parsers.ts";
import { UsageError } from "../src/command/usage-error.ts";
import { nextPageNote } from "../src/results/next-page.ts";
import { compileSelect } from "../src/results/select.ts";

test("Link headers", () => {
  const tool = { inputSchema: objectOf({ page: integer }), annotations: { readOnlyHint: true } };
  const noteFor = (link) => nextPageNote(tool, {}, { content: [], _meta: { headers: { link } } });
  return fuzz(noteFor, tokensIn('< > ; , rel= " next ?page= 2 & %'), { traps: [["", "<", ""]] });
});

test("select", () =>
  fuzz(
    (text) => compileSelect(text)({ a: [{ a: 1 }] }),
    tokensIn("$ . .. a * [ ] ' \" , ? @ ( ) == 9007199254740993"),
    {
      isOurs: (error) => error instanceof ToolweftError,
      traps: [
        ["$", "['a','a']", ".a"],
        ["$['a'", ",'a'", "].a"],
      ],
    },
  ));

test("flags", () =>
  fuzz((text) => [splitNamedUrls([text]), readHeader(text, { A: "1" })], tokensIn("a: $A $ { } = / : A \n"), {
    isOurs: (error) => error instanceof UsageError || error instanceof ToolweftError,
  }));
