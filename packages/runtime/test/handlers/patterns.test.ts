import * as fc from "fast-check";
import { expect, test } from "vitest";
import { matches } from "../../src/handlers/schema/patterns.ts";

const ATOMS = String.raw`a . \. \s \S \w \W \d \b $ [^] [] [\s,] [^\s] [\S] [^\S\n] [[:a] [\b] [.-] \p{L} \u00e9 \u{1f600} \x2d \/`;
const CHARACTERS = [..."a1.,-[:/é😀 \t\n\v\r\b\x85\xa0\u1680\u180e\u2003\u200b\u2028\u202f\u205f\u3000\ufeff"];

test("a pattern means what it does in JavaScript, whichever engine runs it", async () => {
  const atoms = fc.array(fc.constantFrom(...ATOMS.split(" ")), { minLength: 1, maxLength: 2 });
  const texts = fc.array(fc.constantFrom(...CHARACTERS), { maxLength: 3 }).map((text) => text.join(""));
  const agrees = (parts, text) => {
    const pattern = `^(?:${parts.join("|")})+$`;
    expect(matches(pattern, text), pattern).toBe(new RegExp(pattern, "u").test(text));
  };
  for (const atom of ATOMS.split(" ")) for (const character of CHARACTERS) agrees([atom], character);
  await fc.assert(fc.property(atoms, texts, agrees), { seed: 20270106, numRuns: 1000 });
});

test("no text makes a pattern backtrack for ever", () => {
  for (const atom of ATOMS.split(" ")) expect(matches(`^(?:a+|${atom})+!$`, "a".repeat(200))).toBe(false);
});
