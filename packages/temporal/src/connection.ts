import { X509Certificate } from "node:crypto";
import { createSecureContext } from "node:tls";
import { isLoopback, messageOf, ToolweftError } from "@toolweft/manifest";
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
  const apiKey = apiKeyOf(options.apiKey ?? process.env[API_KEY_VARIABLE]);
  const encryptionKey = options.encryptionKey ?? process.env[KEY_VARIABLE];
  const [, host, port = DEFAULT_PORT] = /^([\w.-]+|\[[\da-f:]+\])(?::(\d{1,5}))?$/i.exec(options.address ?? "") ?? [];
  if (!host || Number(port) > 65_535) {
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

/** gRPC would quote a key that no header can carry, in an error that callers see. */
function apiKeyOf(given = ""): string | undefined {
  const key = given.trim();
  if (/^[ -~]*$/.test(key)) return key || undefined;
  throw new ToolweftError("invalid-option", `${API_KEY_VARIABLE} holds a line break, or a character outside ASCII.`);
}

function tlsOf(tls: NonNullable<TemporalOptions["tls"]>): Settings["connection"]["tls"] {
  if (typeof tls === "boolean") return tls;
  // One PEM file may hold both.
  const { ca, cert, key = cert } = tls;
  if (key && !cert) throw new ToolweftError("invalid-option", "The client key for Temporal needs its certificate.");
  try {
    if (ca) new X509Certificate(ca);
    if (cert && key) createSecureContext({ cert: Buffer.from(cert), key: Buffer.from(key) });
  } catch (cause) {
    throw new ToolweftError("invalid-option", `The certificates for Temporal cannot be used: ${messageOf(cause)}.`, {
      fix: "Give each in PEM, and the client's with its own key, which has no passphrase.",
      cause,
    });
  }
  return { serverRootCACertificate: ca, clientCertPair: cert && key && { crt: cert, key } };
}
