import { randomUUID } from "node:crypto";
import { Client, Connection } from "@temporalio/client";

export function walker(address: string, taskQueue: string): { run(): Promise<void>; close(): Promise<void> } {
  const connection = Connection.lazy({ address });
  const { workflow } = new Client({ connection });
  return {
    run: () => workflow.execute("walk", { taskQueue, workflowId: randomUUID() }),
    close: () => connection.close(),
  };
}
