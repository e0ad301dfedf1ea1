/** A pattern as a Unicode regular expression, which validators compile it to. Undefined when it cannot be one. */
export function usablePattern(written: string): string | undefined {
  const pattern = written.replace(/^\/(\^.*|.*\$)\/[gmu]*$/s, "$1");
  const once = isEscapedTwice(pattern) ? [pattern.replaceAll("\\\\", "\\")] : [];
  return [...once, pattern].flatMap((each) => [each, repaired(each)]).find(compiles);
}

/** A pattern that was copied from a string in source code asks for a backslash where it means a digit or a dot. */
function isEscapedTwice(pattern: string): boolean {
  const pieces = pattern.split("\\\\");
  if (pieces.length === 1 || pieces.some((piece) => piece.includes("\\"))) return false;
  // A lone `[\\.]` takes a dot either way, and may well mean the backslash too.
  if (pieces.length === 2 && isInBrackets(pieces[0] ?? "") && pieces[1]?.startsWith(".")) return false;
  // A backslash and any character are meant in `\\.+` and in `\\.|[^"]`.
  return /\\\\([dws](?![a-z])|\.(?![*+{)]|\|\[\^))/.test(pattern);
}

const isInBrackets = (before: string): boolean => before.lastIndexOf("[") > before.lastIndexOf("]");

function compiles(pattern: string): boolean {
  try {
    return new RegExp(pattern, "u") instanceof RegExp;
  } catch {
    return false;
  }
}

const ANCHORS = new Map(Object.entries({ A: "^", z: "$", Z: "$" }));

/** Other languages' anchors, needless escapes such as `\_`, and a hyphen after a class, as in `[\w-.]`. */
function repaired(pattern: string): string {
  let inBrackets = false;
  return pattern.replace(/\\([wds])-(?!\])|\\(.)|[[\]]/gis, (written, shorthand, escaped?: string) => {
    const hyphen = inBrackets ? "\\-" : "-";
    if (shorthand) return `\\${shorthand}${hyphen}`;
    if (escaped === undefined) inBrackets = written === "[";
    else if (/[ !"#%&',\-:;<=>@_`~]/.test(escaped)) return escaped === "-" ? hyphen : escaped;
    return ANCHORS.get(escaped ?? "") ?? written;
  });
}

/** Authors write `date-time` or `YYYY-MM` as a pattern, which would then refuse every real value. */
export const namesFormat = (pattern: string): boolean =>
  /^(date(-?time)?|time|uuid|email|uri)$|^(?=.*yyyy)[ymdhstz:/. '-]+$/i.test(pattern);
