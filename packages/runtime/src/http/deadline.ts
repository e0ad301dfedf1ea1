import { ToolweftError } from "@toolweft/manifest";

/** The time that one call has, and the caller's wish to cancel it. It watches one piece of work at a time. */
export class Deadline {
  /** Set once the call is cancelled or out of time. */
  reason: ToolweftError | undefined;
  /** The work in progress. Not a callback: V8 takes a function assigned to a field for long-lived, with all that it holds. */
  work: { onStop(reason: ToolweftError): void } | undefined;

  private readonly endsAt: number;
  private readonly timer: ReturnType<typeof setTimeout>;
  private readonly cancel = (): void => this.stop("cancelled", "The call was cancelled.");

  constructor(
    timeoutMs: number,
    private readonly signal?: AbortSignal,
  ) {
    this.endsAt = performance.now() + timeoutMs;
    const expire = (): void => this.stop("timeout", `The call timed out after ${timeoutMs / 1000} s.`);
    // A longer delay overflows, and fires at once.
    this.timer = setTimeout(expire, Math.min(timeoutMs, 2 ** 31 - 1));
    if (signal?.aborted) this.cancel();
    signal?.addEventListener("abort", this.cancel);
  }

  get remainingMs(): number {
    return this.endsAt - performance.now();
  }

  /** Stops waiting for work that goes on, such as a token request that other calls share. */
  race<T>(work: Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      this.work = { onStop: reject };
      if (this.reason) reject(this.reason);
      work.then(resolve, reject);
    });
  }

  async wait(ms: number): Promise<void> {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const pause = new Promise((resolve) => {
      timer = setTimeout(resolve, ms);
    });
    await this.race(pause).finally(() => clearTimeout(timer));
  }

  close(): void {
    clearTimeout(this.timer);
    this.signal?.removeEventListener("abort", this.cancel);
  }

  private stop(code: string, message: string): void {
    this.reason ??= new ToolweftError(code, message);
    this.work?.onStop(this.reason);
  }
}
