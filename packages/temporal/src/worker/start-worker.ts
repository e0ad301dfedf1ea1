import { NativeConnection, Worker } from "@temporalio/worker";
import { WORKFLOW_BUNDLE } from "../bundle-path.ts";
import { settingsOf, type TemporalOptions } from "../connection.ts";
import { unusable } from "../unusable.ts";
import { createActivities, type WorkerRuntime } from "./activities.ts";
import { HEARTBEAT_MS } from "./claim.ts";

export interface TemporalWorkerOptions extends TemporalOptions {
  /** The most requests at a time. 100 unless it is set. */
  concurrency?: number;
  /** Hears what the worker's operator should know. */
  log?: (message: string) => void;
}

export interface TemporalWorker {
  /** Settles when the worker has stopped, by `close` or by a signal such as SIGTERM. */
  stopped: Promise<void>;
  /** Finishes the requests that are under way. Their runs go on with other workers. */
  close(): Promise<void>;
}

/** Takes runs from a task queue, and sends their requests with the runtime's servers and credentials. */
export async function startWorker(runtime: WorkerRuntime, options: TemporalWorkerOptions): Promise<TemporalWorker> {
  const { connection: target, namespace, taskQueue, sealer } = settingsOf(options);
  const refuse = (cause: unknown): never => {
    throw unusable(target.address, cause, "Check the address, the namespace, TLS and the API key.");
  };
  const connection = await NativeConnection.connect(target).catch(refuse);
  const worker = await Worker.create({
    connection,
    namespace,
    taskQueue,
    workflowBundle: { codePath: WORKFLOW_BUNDLE },
    activities: createActivities(runtime, sealer, options.log),
    maxConcurrentActivityTaskExecutions: options.concurrency,
    // A dead worker holds up the runs that it had in memory for this long.
    stickyQueueScheduleToStartTimeout: "5 seconds",
    // The SDK would hold a heartbeat back until it is nearly too late.
    maxHeartbeatThrottleInterval: 2 * HEARTBEAT_MS,
  }).catch(async (error: unknown) => {
    await connection.close();
    return refuse(error);
  });
  const stopped = worker.run().finally(() => connection.close());
  return {
    stopped,
    close() {
      if (worker.getState() === "RUNNING") worker.shutdown();
      return stopped;
    },
  };
}
