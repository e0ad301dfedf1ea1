import type { RequestHeaders } from "../callers/caller.ts";

/** A request as the endpoint needs it, which Node can give without building a web `Request`. */
export interface Incoming {
  method: string;
  /** Without the query. */
  path: string;
  /** Asked for by lower-case name. */
  headers: RequestHeaders;
  signal: AbortSignal;
  /** Nothing when the body is longer than `maxBytes`. */
  readText(maxBytes: number): Promise<string | undefined>;
  /** For the SDK, without the body. */
  toRequest(): Request;
}

export interface Reply {
  status: number;
  headers: Record<string, string>;
  body?: string | ReadableStream<Uint8Array>;
}

export function jsonReply(status: number, value: unknown, headers?: Record<string, string>): Reply {
  return { status, headers: { "content-type": "application/json", ...headers }, body: JSON.stringify(value) };
}

/** A request that a guard turns away. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly headers?: Record<string, string>,
    readonly code = -32000,
  ) {
    super(message);
  }

  toReply(): Reply {
    return jsonReply(
      this.status,
      { jsonrpc: "2.0", id: null, error: { code: this.code, message: this.message } },
      this.headers,
    );
  }
}
