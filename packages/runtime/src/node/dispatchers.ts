/// <reference path="./undici-files.d.ts" />
import type { Dispatcher } from "undici";
// The package's index also loads its fetch, WebSocket and caches, and Node's own copy of it: 30 ms on a first call.
import Agent from "undici/lib/dispatcher/agent.js";

export interface NetworkOptions {
  /** A client certificate and its key, in PEM. */
  cert?: string | Buffer;
  key?: string | Buffer;
  passphrase?: string;
  /** The certificate authorities to trust for the API, in PEM. */
  ca?: string | Buffer;
  /** A Unix socket or named pipe that the API listens on. */
  socketPath?: string;
}

export interface Dispatchers {
  api: Dispatcher;
  /** For other origins, which get neither the certificate nor the socket. */
  foreign: Dispatcher;
}

const PROXY_VARIABLES = ["https_proxy", "HTTPS_PROXY", "http_proxy", "HTTP_PROXY"];

export async function createDispatchers({ socketPath, ...tls }: NetworkOptions): Promise<Dispatchers> {
  const schemeless = PROXY_VARIABLES.find((name) => process.env[name]?.includes("://") === false && process.env[name]);
  if (schemeless) throw new Error(`${schemeless} must be a whole URL, such as http://proxy:8080`);
  const Routed = PROXY_VARIABLES.some((name) => process.env[name]) ? (await import("./proxy.ts")).ProxyAgent : Agent;
  // The call's own deadline covers both waits. Proxies commonly refuse to tunnel plain HTTP.
  // Over HTTP/2 undici sends some requests again by itself, and only we know which are writes.
  const shared = { headersTimeout: 0, bodyTimeout: 0, proxyTunnel: false, allowH2: false };
  return {
    api: socketPath
      ? new Agent({ ...shared, connect: { ...tls, socketPath } })
      : new Routed({ ...shared, connect: tls, requestTls: tls }),
    foreign: new Routed(shared),
  };
}
