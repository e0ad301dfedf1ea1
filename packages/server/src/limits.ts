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
  approvalMs: 5 * 60_000,
  /** Of a request that the user is asked to approve. */
  questionCharacters: 20_000,
  bodyBytes: 32 * MIB,
  /** Of a file that a flag names, and of arguments from standard input. */
  givenFileBytes: 256 * MIB,
  requestsPerMinute: 6000,
  /** Whose tokens and rates are remembered at once. */
  callers: 10_000,
  /** What goes to Redis within `keptMs`. */
  sharedCharacters: 1024 * MIB,
  /** How long a stopping server waits for its calls. */
  stoppingMs: 120_000,
  selectMatches: 1_000_000,
  selectCharacters: 64 * MIB,
} as const;
