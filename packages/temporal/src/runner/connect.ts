import { isIP } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { getCACertificates } from "node:tls";
import {
  Client,
  Connection,
  type ConnectionOptions,
  defaultGrpcRetryOptions,
  isGrpcServiceError,
} from "@temporalio/client";
import type { Settings } from "../connection.ts";

/** About two seconds in all, and longer when Temporal asks for patience. */
const { retryableDecider, delayFunction } = defaultGrpcRetryOptions({ maxAttempts: 5 });

/** A client that connects with its first call. */
export function clientOf({ connection: target, namespace }: Settings): Client {
  const { tls = target.tls, channelArgs } = tlsToNumericHost(target);
  const connection = Connection.lazy({
    ...target,
    tls,
    // A call that the SDK retries can no longer be aborted, and crashes the process if the connection is closed.
    interceptors: [],
    // After a long outage, gRPC would try only every two minutes.
    channelArgs: { ...channelArgs, "grpc.max_reconnect_backoff_ms": 1_000 },
  });
  return new Client({ connection, namespace });
}

/** gRPC sends the host as the server's name, where Node refuses an IP address. The certificate must still be for it. */
function tlsToNumericHost({ address, tls }: Settings["connection"]): Pick<ConnectionOptions, "tls" | "channelArgs"> {
  const host = address.replace(/^\[|\]?:\d+$/g, "");
  if (!tls || !isIP(host)) return {};
  const given = tls === true ? {} : tls;
  // The SDK checks other names only against authorities that it is given.
  const serverRootCACertificate = given.serverRootCACertificate ?? Buffer.from(getCACertificates().join("\n"));
  return {
    tls: { ...given, serverRootCACertificate, verificationServerNames: [host] },
    channelArgs: { "grpc.ssl_target_name_override": "temporal.invalid" },
  };
}

/** Repeats a call after a passing fault. When the signal aborts between two attempts, that fault is thrown. */
export async function retrying<T>(call: () => Promise<T>, signal: AbortSignal): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await call();
    } catch (error) {
      const status = (error as Error).cause ?? error;
      if (!isGrpcServiceError(status) || !retryableDecider(attempt, status)) throw error;
      await sleep(delayFunction(attempt, status), undefined, { signal }).catch(() => Promise.reject(error));
    }
  }
}
