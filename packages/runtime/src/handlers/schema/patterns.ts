import { RE2JS } from "re2js";
import { takesLinearTime } from "../../arguments/linear-pattern.ts";

interface Matcher {
  test(text: string): boolean;
}

const matchers = new Map<string, Matcher>();

/** Anyone may send the text, so a pattern that could backtrack at length runs in an engine that does not. */
export function matches(pattern: string, text: string): boolean {
  return matchers.getOrInsertComputed(pattern, matcherFor).test(text);
}

function matcherFor(pattern: string): Matcher {
  const native = new RegExp(pattern, "u");
  try {
    return takesLinearTime(pattern) ? native : RE2JS.compile(RE2JS.translateRegExp(withJavaScriptClasses(pattern)));
  } catch {
    return native; // Only a backtracking engine has lookarounds and backreferences.
  }
}

const SPACES = String.raw`\t-\r\p{Z}\u{feff}`;
const ALL = String.raw`\u{0}-\u{10ffff}`;
const NOT_SPACES = String.raw`\u{0}-\u{8}\u{e}-\u{1f}\u{21}-\u{9f}\u{a1}-\u{167f}\u{1681}-\u{1fff}\u{200b}-\u{2027}\u{202a}-\u{202e}\u{2030}-\u{205e}\u{2060}-\u{2fff}\u{3001}-\u{fefe}\u{ff00}-\u{10ffff}`;

/** What RE2 would read otherwise inside brackets. */
const IN_BRACKETS = new Map(Object.entries({ "\\s": SPACES, "\\S": NOT_SPACES, "\\b": "\\x08", "[": "\\[" }));
const ATOMS = new Map(
  Object.entries({
    "\\s": `[${SPACES}]`,
    "\\S": `[^${SPACES}]`,
    ".": String.raw`[^\n\r\u{2028}\u{2029}]`,
    "[^]": `[${ALL}]`,
    "[]": `[^${ALL}]`,
  }),
);

function withJavaScriptClasses(pattern: string): string {
  const spelled = (members: string): string => members.replace(/\\.|\[/gs, (one) => IN_BRACKETS.get(one) ?? one);
  return pattern.replace(
    /\\.|\[((?:\\.|[^\]\\])*)\]|\./gs,
    (atom, members?: string) => ATOMS.get(atom) ?? (members === undefined ? atom : `[${spelled(members)}]`),
  );
}
