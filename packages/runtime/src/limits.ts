export interface Limits {
  /** For a whole call, with its retries and redirects. */
  timeoutMs: number;
  /** Extra attempts. */
  retries: number;
  /** A longer `Retry-After` is handed to the caller instead of waited for. */
  retryAfterMs: number;
  redirects: number;
  /** After decompression. */
  responseBytes: number;
  /** An event stream is left after this time or this size, with the events so far. */
  streamMs: number;
  streamBytes: number;
}

const MIB = 1024 * 1024;

export const DEFAULT_LIMITS: Readonly<Limits> = {
  // Hosts commonly give up at 60 s, and the model should hear from us first.
  timeoutMs: 50_000,
  retries: 2,
  retryAfterMs: 20_000,
  redirects: 10,
  responseBytes: 64 * MIB,
  streamMs: 15_000,
  streamBytes: 8 * MIB,
};

export const MAX_ARGUMENT_DEPTH = 200;

export function describeBytes(bytes: number): string {
  return bytes % MIB === 0 ? `${bytes / MIB} MiB` : `${bytes} bytes`;
}
