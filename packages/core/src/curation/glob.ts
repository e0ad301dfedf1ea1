/** Only `*` is special, since paths hold braces and brackets. Case counts in a path, and nowhere else. */
export function globToRegExp(glob: string, isPath: boolean): RegExp {
  const source = glob.replace(/\/\*{2,}(?=\/|$)|\*+|[^\w\s/-]/g, (piece) => {
    // `/pets/**` takes `/pets` too.
    if (piece.startsWith("/")) return "(?:/.*)?";
    if (piece.startsWith("*")) return isPath && piece === "*" ? "[^/]*" : ".*";
    return `\\${piece}`;
  });
  return new RegExp(`^${source}$`, isPath ? "s" : "is");
}
