/** A word that a POSIX shell passes on as it is. */
export const quoted = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`;

/** Text, or an expansion of our own making such as `$API_KEY`. */
export type Piece = string | { expansion: string };

export const variable = (name: string): Piece => ({ expansion: `$${name}` });

/** One word in which only the expansions are live. */
export function word(...pieces: Piece[]): string {
  if (pieces.every((piece) => typeof piece === "string")) return quoted(pieces.join(""));
  const written = pieces.map((piece, index) => {
    // Inside double quotes nothing but single quotes keeps an interactive shell from reading `!`.
    if (typeof piece === "string") return piece.replace(/[\\"$`]/g, "\\$&").replaceAll("!", `"'!'"`);
    const next = pieces[index + 1];
    const runsOn = typeof next === "string" && /^(\w|\[|:\w)/.test(next);
    return runsOn ? piece.expansion.replace(/^\$(\w+)$/, "$${$1}") : piece.expansion;
  });
  return `"${written.join("")}"`;
}
