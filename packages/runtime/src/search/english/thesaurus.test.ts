import { expect, it } from "vitest";
import { OTHER_SYNONYMS } from "./other-synonyms.ts";
import { readThesaurus } from "./thesaurus.ts";
import { VERB_SYNONYMS } from "./verb-synonyms.ts";
import { termOf } from "./words.ts";

it("reads a line both ways, and an arrow one way", () => {
  const synonymsOf = readThesaurus("cat feline\ncat dog > pet");
  expect(["cat", "felin", "dog", "pet", "ca"].map(synonymsOf)).toEqual([["felin", "pet"], ["cat"], ["pet"], [], []]);
});

it.each([
  ["verb", VERB_SYNONYMS],
  ["other word", OTHER_SYNONYMS],
])("finds every %s that it holds by its term", (_, text) => {
  const synonymsOf = readThesaurus(text);
  const words = text.replace(/>.*/g, "").trim().split(/\s+/);
  expect(words.filter((word) => synonymsOf(termOf(word) ?? "").length === 0)).toEqual([]);
});
