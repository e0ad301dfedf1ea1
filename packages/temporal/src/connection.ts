import { isLoopback, ToolweftError } from "@toolweft/manifest";
import { KEY_VARIABLE, Sealer } from "./history/sealer.ts";

const API_KEY_VARIABLE = "TEMPORAL_API_KEY";
const DEFAULT_PORT = 7233;

/** What the runner and its workers must agree on. */
export interface TemporalOptions {
  /** `host:port` */
  address: string;
  /** `default` unless it is set. */
  namespace?: string;
  /** `toolweft` unless it is set. Each set of APIs needs its own. */
  taskQueue?: string;
  /** On, unless the address is loopback. The certificates are in PEM. */
  tls?: boolean | { ca?: Uint8Array; cert?: Uint8Array; key?: Uint8Array };
  /** `TEMPORAL_API_KEY` unless it is set. */
  apiKey?: string;
  /** `TOOLWEFT_TEMPORAL_KEY` unless it is set. Of several, with commas between, the first encrypts and all decrypt. */
  encryptionKey?: string;
}

export interface Settings {
  /** As both of the SDK's kinds of connection take it. */
  connection: {
    address: string;
    apiKey?: string;
    tls: boolean | { serverRootCACertificate?: Uint8Array; clientCertPair?: { crt: Uint8Array; key: Uint8Array } };
  };
  namespace: string;
  taskQueue: string;
  sealer: Sealer;
}

export function settingsOf(options: TemporalOptions): Settings {
  const { namespace = "default", taskQueue = "toolweft" } = options;
  const apiKey = (options.apiKey ?? process.env[API_KEY_VARIABLE]) || undefined;
  const encryptionKey = options.encryptionKey ?? process.env[KEY_VARIABLE];
  const [, host, port = DEFAULT_PORT] = /^([\w.-]+|\[[\da-f:]+\])(?::(\d{1,5}))?$/i.exec(options.address ?? "") ?? [];
  if (!host) {
    throw new ToolweftError("invalid-option", "Temporal's address must be host:port, such as 127.0.0.1:7233.");
  }
  const isRemote = !isLoopback(host);
  if (isRemote && !encryptionKey) {
    throw new ToolweftError("no-encryption-key", `Inputs and outputs would be stored on ${host} unencrypted.`, {
      fix: `Give the server and every worker the same ${KEY_VARIABLE}, such as one from "openssl rand -base64 32".`,
    });
  }
  const { tls = isRemote } = options;
  if (isRemote && apiKey && !tls) {
    throw new ToolweftError("invalid-option", `Temporal's API key does not travel to ${host} without TLS.`);
  }
  const connection = { address: `${host}:${port}`, apiKey, tls: tlsOf(tls) };
  return { connection, namespace, taskQueue, sealer: new Sealer(encryptionKey) };
}

function tlsOf(tls: NonNullable<TemporalOptions["tls"]>): Settings["connection"]["tls"] {
  if (typeof tls === "boolean") return tls;
  // One PEM file may hold both.
  const { ca, cert, key = cert } = tls;
  if (key && !cert) throw new ToolweftError("invalid-option", "The client key for Temporal needs its certificate.");
  return { serverRootCACertificate: ca, clientCertPair: cert && key && { crt: cert, key } };
}
