/** Stands for the text's length, so that the work of a search can be counted as a number. */
const LENGTH = 10_000;
const MOST_WORK = 100 * LENGTH;

const ATOM = String.raw`\\[pPu]\{[^}]*\}|\\u\w{4}|\\x\w\w|\\c?.|\[(?:\\.|[^\]\\])*\]|\((?:\?(?:<?[=!]|<\w+>|:))?|.`;
const TERM = new RegExp(String.raw`(${ATOM})(?:([*+?])|\{(\d+)(?:,(\d*))?\})?\??`, "gsu");
const LITERAL = /^(?:[^\\^$.|()[\]]|\\\W)$/u;
const BACKREFERENCE = /^\\[1-9k]/;

export interface PatternTerm {
  atom: string;
  least: number;
  most: number;
}

/** Whether a valid pattern is sure to take about linear time in a backtracking engine. It errs towards no. */
export function takesLinearTime(pattern: string): boolean {
  const terms = patternTerms(pattern);
  // `ways` counts how often a search may arrive at a term. Without an anchor it starts at every character.
  let ways = LENGTH;
  let group = { entering: ways, leaving: 0 };
  const outerGroups: (typeof group)[] = [];

  for (const [index, term] of terms.entries()) {
    const { atom, least, most } = term;
    const next = terms[index + 1];
    if (BACKREFERENCE.test(atom)) return false;
    if (atom === "^") ways = Math.ceil(ways / LENGTH);
    else if (atom.startsWith("(")) {
      outerGroups.push(group);
      group = { entering: ways, leaving: 0 };
    } else if (atom === "|") {
      group.leaving += ways;
      ways = group.entering;
    } else if (atom === ")") {
      if (most > 1) return false;
      ways += group.leaving + (least === 0 ? group.entering : 0);
      group = outerGroups.pop() ?? group;
    } else {
      // The last term is never tried again once it has matched.
      if (ways * Math.max(1, next ? most : least) > MOST_WORK) return false;
      if (most > least && !endsAt(term, next)) ways *= most - least + 1;
    }
  }
  return true;
}

/** A valid pattern's atoms, each with its repetitions. A group's are those of its closing bracket. */
export function patternTerms(pattern: string): PatternTerm[] {
  return [...pattern.matchAll(TERM)].map(([, atom = "", sign, from = "1", to = from]) => {
    if (sign) return { atom, least: sign === "+" ? 1 : 0, most: sign === "?" ? 1 : LENGTH };
    return { atom, least: Number(from), most: to === "" ? Number(from) + LENGTH : Number(to) };
  });
}

/** Whether a repetition can end at one place only, as `\d+` does before `\.`. */
function endsAt({ atom }: PatternTerm, next: PatternTerm | undefined): boolean {
  if (!next || next.atom === "$") return true;
  return next.least > 0 && LITERAL.test(next.atom) && !new RegExp(atom, "u").test(next.atom.replace(/^\\/, ""));
}
