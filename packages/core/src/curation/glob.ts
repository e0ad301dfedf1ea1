const WILDCARD = /(\/\*{2,}(?=\/|$)|\*+)/;

/**
 * Only `*` is special, since paths hold braces and brackets. Case counts in a path, and nowhere else.
 * It follows every way to match at once, where a regular expression would backtrack for each `*`.
 */
export function globMatcher(glob: string, isPath: boolean): (text: string) => boolean {
  const folded = (text: string): string => (isPath ? text : text.toLowerCase());
  const pieces = folded(glob).split(WILDCARD);
  return (given) => {
    const text = folded(given);
    let ends = [0];
    for (let index = 0; index < pieces.length && ends.length > 0; index++) {
      const piece = pieces[index] as string;
      if (index % 2) ends = afterWildcard(piece, text, ends, isPath && piece === "*");
      else ends = ends.filter((at) => text.startsWith(piece, at)).map((at) => at + piece.length);
    }
    return ends.at(-1) === text.length;
  };
}

/** Where a wildcard can end, in order, when it starts at any of `starts`. */
function afterWildcard(wildcard: string, text: string, starts: number[], staysInSegment: boolean): number[] {
  const ends: number[] = [];
  let isOpen = false;
  for (let at = starts[0] as number, next = 0; at <= text.length; at++) {
    const isStart = at === starts[next];
    if (isStart) next++;
    if (isStart || isOpen) ends.push(at);
    // `/pets/**` takes `/pets` too, but not `/petshop`.
    if (isStart && (wildcard[0] === "*" || text[at] === "/")) isOpen = true;
    if (staysInSegment && text[at] === "/") isOpen = false;
  }
  return ends;
}
