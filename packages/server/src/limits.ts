const MIB = 1024 * 1024;

export const SERVER_LIMITS = {
  /** Up to both of these, `auto` lists every tool. */
  listedTools: 64,
  listedTokens: 20_000,
  resultTokens: 20_000,
  /** In base64. Hosts show an image or a sound to the model as such, not as text. */
  mediaCharacters: 4 * MIB,
  keptCharacters: 256 * MIB,
  keptMs: 30 * 60_000,
  /** The official client drops a connection over a longer message. */
  resourceCharacters: 10 * MIB - 4096,
  /** For the schema in one answer of `describe_tool`. */
  describeTokens: 1500,
  selectMatches: 1_000_000,
  selectCharacters: 64 * MIB,
} as const;
