import type { HttpRequest } from "@toolweft/manifest";

/** Takes one response as it arrives. Calls after the end or an error are ignored. */
export interface Receiver {
  /** Header names are in lower case. */
  onHead(status: number, headers: Record<string, string>): void;
  /** Decompressed bytes. */
  onData(chunk: Uint8Array): void;
  /** For a transport that decompresses: so many bytes came, which may inflate to nothing. */
  onCompressed(size: number): void;
  onEnd(): void;
  /** `unsent` says that the request is certain not to have left. */
  onError(error: unknown, unsent?: boolean): void;
}

export interface OutgoingRequest extends HttpRequest {
  /** It does not go to the API itself, so the API's client certificate and socket do not apply. */
  foreign?: boolean;
}

/** Sends one request and follows no redirect. It returns a function that abandons the request. */
export type Transport = (request: OutgoingRequest, receiver: Receiver) => () => void;

export type Fetch = (url: string, init: RequestInit) => Promise<Response>;

/** HTTP clients refuse `Transfer-Encoding` as a header, since they write it themselves. */
export function withoutChunking(headers: Record<string, string>): Record<string, string> {
  if (!headers["transfer-encoding"]) return headers;
  const { "transfer-encoding": _, ...others } = headers;
  return others;
}

// The global is looked up on each call, so that a mock installed later is used.
export function fetchTransport(send: Fetch = (url, init) => fetch(url, init)): Transport {
  return ({ method, url, headers: given, body }, receiver) => {
    // A browser cannot send chunks, so the body goes with its length.
    const headers = withoutChunking(given);
    const controller = new AbortController();
    const exchange = async (): Promise<void> => {
      // `fetch` drops this name from an object, but not from a list.
      const all = Object.hasOwn(headers, "__proto__") ? Object.entries(headers) : headers;
      const { signal } = controller;
      const response = await send(url, { method, headers: all, body: body as BodyInit, redirect: "manual", signal });
      if (response.type === "opaqueredirect") throw new Error("the API redirects, and the browser hides where to");
      receiver.onHead(response.status, Object.fromEntries(response.headers));
      const reader = response.body?.getReader();
      for (let next = await reader?.read(); next && !next.done; next = await reader?.read()) {
        // An injected fetch may ignore the signal.
        if (controller.signal.aborted) return reader?.cancel();
        receiver.onData(next.value);
      }
      receiver.onEnd();
    };
    exchange().catch((error: unknown) => receiver.onError(error));
    return () => controller.abort();
  };
}
