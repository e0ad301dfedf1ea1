import { type PatternTerm, patternTerms, takesLinearTime } from "@toolweft/runtime";

/** No longer text is made, however often a pattern repeats. */
const LONGEST = 600;
const FILLERS = ["0", "X", "x", ...Array.from({ length: 95 }, (_, index) => String.fromCharCode(126 - index))];
const HOLDS_NOTHING = /^(?:[$^]|\\[bB])$/;
const LOOKS_AROUND = /^\(\?<?[=!]/;
const BACKREFERENCE = /^\\[1-9k]/;

/** As for the runtime, a pattern that might take too long to check is not checked. */
export const breaksPattern = (text: string, pattern: unknown): boolean =>
  typeof pattern === "string" && takesLinearTime(pattern) && !new RegExp(pattern, "u").test(text);

/** A text for a pattern, with `name` where the pattern has room for it. Undefined when none is found. */
export function textMatching(pattern: string, name: string, minLength: number, maxLength: number): string | undefined {
  const terms = patternTerms(pattern);
  if (terms.some(({ atom }) => BACKREFERENCE.test(atom))) return undefined;
  const shortest = write(terms, "", 0);
  const spare = Math.max(minLength, 1) - shortest.length;
  const fits = (text: string): boolean =>
    text.length >= Math.max(minLength, 1) &&
    text.length <= Math.min(maxLength, LONGEST) &&
    !breaksPattern(text, pattern);
  // A lookahead often asks for a mix of characters, as a password's does.
  const words = terms.some(({ atom }) => atom === "(?=") ? ["Xx0!", "Xx0", name, ""] : [name, ""];
  return words.map((word) => write(terms, word, spare)).find(fits);
}

/** Each choice's first alternative, repeated as seldom as it may be, and then until `spare` characters are added. */
function write(terms: PatternTerm[], name: string, spare: number): string {
  let index = 0;

  function alternatives(isUsed: boolean): string {
    let text = "";
    for (let term = terms[index]; term && term.atom !== ")"; term = terms[index]) {
      index += 1;
      if (term.atom === "|") isUsed = false;
      else if (term.atom.startsWith("(")) text += group(isUsed && !LOOKS_AROUND.test(term.atom));
      else if (isUsed && !HOLDS_NOTHING.test(term.atom)) text += characters(term);
    }
    return text;
  }

  function group(isUsed: boolean): string {
    const start = index;
    alternatives(false);
    const { least = 1, most = 1 } = terms[index] ?? {};
    const end = index + 1;
    const isWanted = isUsed && (least > 0 || (spare > 0 && most > 0));
    index = start;
    const once = isWanted ? alternatives(true) : "";
    index = end;
    const more = once && spare > 0 ? Math.min(Math.ceil(spare / once.length), most - least) : 0;
    spare -= more * once.length;
    return once.repeat(Math.min(least + more, LONGEST)).slice(0, LONGEST + 1);
  }

  function characters({ atom, least, most }: PatternTerm): string {
    const takes = new RegExp(`^(?:${atom})+$`, "u");
    const spellings = most > least ? spellingsOf(name) : [];
    const word = spellings.find((text) => text.length <= most && takes.test(text)) ?? "";
    if (word) name = "";
    const length = Math.min(Math.max(word.length, least + Math.max(spare, 0)), most, LONGEST + 1);
    spare -= length - least;
    return word.padEnd(length, FILLERS.find((filler) => takes.test(filler)) ?? atom);
  }

  return alternatives(true);
}

/** `PET_ID`, `PET-ID` and `PETID`, and then the same in lower case. */
const spellingsOf = (name: string): string[] =>
  [name, name.toLowerCase()].flatMap((text) => ["_", "-", ""].map((gap) => text.replaceAll("_", gap)));
