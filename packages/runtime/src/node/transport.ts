import type { Dispatcher } from "undici";
import { type OutgoingRequest, type Receiver, type Transport, withoutChunking } from "../http/transport.ts";
import { Decompressor, isCompressed } from "./decompress.ts";
import type { Dispatchers, NetworkOptions } from "./dispatchers.ts";

/** Several times faster than `fetch`, with proxies from the environment, client certificates and Unix sockets. */
export function nodeTransport(options: NetworkOptions = {}): Transport {
  let loading: Promise<Dispatchers> | undefined;
  let loaded: Dispatchers | undefined;

  return (request, receiver) => {
    const handler = new Handler(receiver);
    if (loaded) dispatch(loaded, request, handler);
    else {
      loading ??= import("./dispatchers.ts").then(({ createDispatchers }) => createDispatchers(options));
      loading
        .then((dispatchers) => {
          loaded = dispatchers;
          dispatch(dispatchers, request, handler);
        })
        .catch((error: unknown) => receiver.onError(error, true));
    }
    return () => handler.abandon();
  };
}

const DEFAULT_HEADERS = { "user-agent": "toolweft", "accept-encoding": "gzip, deflate, br" };

function dispatch(
  dispatchers: Dispatchers,
  { method, url, headers, body, foreign }: OutgoingRequest,
  handler: Handler,
): void {
  const pathStart = url.indexOf("/", "https://".length);
  const origin = url.slice(0, pathStart);
  const options: Dispatcher.DispatchOptions = { origin, path: url.slice(pathStart), method, body };
  options.headers = { ...DEFAULT_HEADERS, ...withoutChunking(headers) };
  // undici sends in chunks what has no known length.
  if (body && headers["transfer-encoding"]) options.body = [body].values() as never;
  (foreign ? dispatchers.foreign : dispatchers.api).dispatch(options, handler);
}

class Handler implements Dispatcher.DispatchHandler {
  private controller: Dispatcher.DispatchController | undefined;
  private abandoned = false;
  private decompressor: Decompressor | undefined;

  constructor(private readonly receiver: Receiver) {}

  abandon(): void {
    this.abandoned = true;
    this.decompressor?.stop();
    this.controller?.abort(new Error("The request was abandoned."));
  }

  onRequestStart(controller: Dispatcher.DispatchController): void {
    this.controller = controller;
    if (this.abandoned) this.abandon();
  }

  onResponseStart(_: unknown, status: number, given: Record<string, string | string[] | undefined>): void {
    if (status < 200) return;
    for (const name in given) if (Array.isArray(given[name])) given[name] = given[name].join(", ");
    const headers = given as Record<string, string>;
    this.receiver.onHead(status, headers);

    const encoding = headers["content-encoding"];
    if (isCompressed(encoding)) this.decompressor = new Decompressor(encoding, this.receiver, () => this.abandon());
  }

  onResponseData(_: unknown, chunk: Buffer): void {
    (this.decompressor ?? this.receiver).onData(chunk);
  }

  onResponseEnd(): void {
    (this.decompressor ?? this.receiver).onEnd();
  }

  onResponseError(_: unknown, error: Error): void {
    // A request starts once its connection stands.
    this.receiver.onError(error, !this.controller);
  }
}
