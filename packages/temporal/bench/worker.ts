import { once } from "node:events";
import { request } from "node:http";
import { json } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { NativeConnection, Worker } from "@temporalio/worker";
import type { Pets } from "./workflow.ts";

const [address, taskQueue = "", url, method] = process.argv.slice(2);

const activities: Pets = {
  async getPet(petId) {
    // Not `fetch`, which is slower.
    const [response] = await once(request(`${url}/pets/${petId}`, { method }).end(), "response");
    if (response.statusCode !== 200) throw new Error(`HTTP ${response.statusCode}`);
    const { id, status } = (await json(response)) as { id: number; status: string };
    return { id, status };
  },
};

const connection = await NativeConnection.connect({ address });
const workflowsPath = fileURLToPath(new URL("workflow.js", import.meta.url));
const worker = await Worker.create({ connection, taskQueue, workflowsPath, activities });
console.error("Working on", taskQueue);
await worker.run();
