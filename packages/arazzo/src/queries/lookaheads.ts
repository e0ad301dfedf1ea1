export interface Assertion {
  pattern: string;
  mustMatch: boolean;
}

/** A linear-time engine has no lookahead, but `^(?=a)(?!b)c` says the same as three patterns at the text's start. */
export function splitLookaheads(pattern: string): Assertion[] {
  const whole = [{ pattern, mustMatch: true }];
  if (!/^\^\(\?[=!]/.test(pattern)) return whole;

  const assertions: Assertion[] = [];
  let start = 1;
  let depth = 0;
  for (const { 0: token, index } of pattern.matchAll(/\\.|\[(?:\\.|[^\]\\])*\]?|[()|]/g)) {
    if (token === "|" && depth === 0) return whole;
    if (token === "(") depth++;
    if (token !== ")" || --depth > 0 || !/^\(\?[=!]/.test(pattern.slice(start))) continue;
    assertions.push({ pattern: `^(?:${pattern.slice(start + 3, index)})`, mustMatch: pattern[start + 2] === "=" });
    start = index + 1;
  }
  return [...assertions, { pattern: `^${pattern.slice(start)}`, mustMatch: true }];
}
