import { setTimeout as sleep } from "node:timers/promises";
import { Client, Connection, defaultGrpcRetryOptions, isGrpcServiceError } from "@temporalio/client";
import type { Settings } from "../connection.ts";

/** About two seconds in all, and longer when Temporal asks for patience. */
const { retryableDecider, delayFunction } = defaultGrpcRetryOptions({ maxAttempts: 5 });

/** A client that connects with its first call. */
export function clientOf({ connection: target, namespace }: Settings): Client {
  const connection = Connection.lazy({
    ...target,
    // A call that the SDK retries can no longer be aborted, and crashes the process if the connection is closed.
    interceptors: [],
    // After a long outage, gRPC would try only every two minutes.
    channelArgs: { "grpc.max_reconnect_backoff_ms": 1_000 },
  });
  return new Client({ connection, namespace });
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
