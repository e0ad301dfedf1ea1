export interface Token {
  value: string;
  /** Unknown when absent: the token is then used until the API rejects it. */
  lifetimeMs?: number;
}

/** Gives the current token, or a new one in place of `rejected`. */
export type TokenSource = (rejected?: string) => Promise<string>;

const RENEW_EARLY_MS = 30_000;

/** Keeps a token until it expires or is rejected. Concurrent callers share one request for the next. */
export function sharedToken(obtain: () => Promise<Token>, initial?: string): TokenSource {
  let current = initial ? { value: initial, renewAt: Number.POSITIVE_INFINITY } : undefined;
  let pending: Promise<string> | undefined;

  async function renew(): Promise<string> {
    current = undefined;
    const { value, lifetimeMs = Number.POSITIVE_INFINITY } = await obtain();
    current = { value, renewAt: Date.now() + lifetimeMs - Math.min(RENEW_EARLY_MS, lifetimeMs / 2) };
    return value;
  }

  return async (rejected) => {
    if (current && current.value !== rejected && Date.now() < current.renewAt) return current.value;
    pending ??= renew().finally(() => {
      pending = undefined;
    });
    return pending;
  };
}
