import { randomUUID } from "node:crypto";
import { Client, Connection } from "@temporalio/client";
import { DefaultLogger, Runtime } from "@temporalio/worker";
import { parseArazzo } from "@toolweft/arazzo";
import { buildMcpManifest } from "@toolweft/core";
import { createMcpRuntime } from "@toolweft/runtime";
import { afterAll, beforeAll, onTestFinished } from "vitest";
import { bodyOf, describeApi, objectOf, parameter, securedBy, string } from "../../../test-support/descriptions.ts";
import { startTemporal } from "../../../test-support/temporal.ts";
import { settingsOf } from "../src/connection.ts";
import { temporalRunner } from "../src/index.ts";
import { Cluster } from "../src/runner/cluster.ts";
import { startWorker } from "../src/worker.ts";

export * from "../../arazzo/test/documents.ts";
export * from "../../toolweft/test/http/support.ts";

Runtime.install({ logger: new DefaultLogger("ERROR"), shutdownSignals: [] });

export const KEY = "the-key-of-the-tests-0123456789abcdef";
export const PATIENCE = { timeout: 50_000, interval: 100 };

const json = { requestBody: bodyOf(objectOf({})) };
export const bank = describeApi(
  {
    "POST /transfers": { operationId: "transfer", ...json },
    "POST /payments": { operationId: "pay", parameters: [parameter("header", "Idempotency-Key")], ...json },
    "GET /state": { operationId: "look" },
  },
  securedBy({ key: { type: "apiKey", in: "header", name: "X-Key" } }),
);

/** A document whose one workflow is `main`, with the input `ref`. */
export const errand = (steps, rest = {}) => ({
  arazzo: "1.0.1",
  info: { title: "Errands", version: "1" },
  sourceDescriptions: [{ name: "bank", type: "openapi", url: "bank.json" }],
  workflows: [{ workflowId: "main", inputs: objectOf({ ref: string }), steps, ...rest }],
});

export const write = (operationId, payload = { ref: "$inputs.ref" }, rest = {}) => ({
  stepId: operationId,
  operationId,
  requestBody: { payload },
  ...rest,
});

/** Asks until the API says that it is done. */
export const poll = (retryAfter) => ({
  stepId: "poll",
  operationId: "look",
  successCriteria: [{ condition: "$response.body#/done == true" }],
  onFailure: [{ name: "again", type: "retry", retryAfter, retryLimit: 10_000 }],
  outputs: { receipt: "$response.body#/receipt" },
});

export const transferAndPoll = (retryAfter) =>
  errand([write("transfer"), poll(retryAfter)], { outputs: { receipt: "$steps.poll.outputs.receipt" } });

export const manifestOf = (document, options = {}) =>
  buildMcpManifest(bank, { arazzo: parseArazzo(document), ...options });

/** By default each timer may fire a second late, and each test's task queue is set up in four parts. */
const QUICK = {
  "history.timerProcessorMaxTimeShift": '"10ms"',
  "matching.numTaskqueueReadPartitions": 1,
  "matching.numTaskqueueWritePartitions": 1,
};

/** One Temporal server for the tests of a `describe`. */
export function useTemporal(config = {}) {
  const temporal = {};
  beforeAll(async () => {
    Object.assign(temporal, await startTemporal({ ...QUICK, ...config }));
    temporal.client = new Client({ connection: await Connection.connect({ address: temporal.address }) });
  });
  afterAll(async () => {
    await temporal.client?.connection.close();
    await temporal.stop?.();
  });
  return temporal;
}

/** A task queue for one test, with makers of its servers' runtimes and of its workers. */
export function queueOn({ address }, manifest, url) {
  const shared = { address, taskQueue: randomUUID(), encryptionKey: KEY };
  return {
    taskQueue: shared.taskQueue,
    runtime(options = {}, from = manifest) {
      const runner = temporalRunner({ ...shared, waitMs: 50_000, ...options });
      onTestFinished(() => runner.close());
      return createMcpRuntime(from, { baseUrls: options.baseUrls ?? url, workflows: runner });
    },
    async worker({ from = manifest, ...options } = {}) {
      const worker = await startWorker(createMcpRuntime(from, { baseUrls: url, ...options }), {
        ...shared,
        ...options,
      });
      onTestFinished(() => worker.close());
      return worker;
    },
  };
}

export const runIdOf = (result) => result._meta["toolweft/run"].id;

/** Starts a run without waiting for it, and gives its id and that in Temporal. */
export async function started({ address }, { runtime, taskQueue }, inputs = {}) {
  const id = runIdOf(await runtime({ waitMs: 0 }).callTool("main", inputs));
  const cluster = new Cluster(settingsOf({ address, taskQueue }));
  await cluster.close();
  return cluster.runOf(id, undefined);
}

/** Each history of a task queue's runs, with the id of its run in Temporal. */
export async function historiesOf({ client }, taskQueue) {
  const histories = [];
  for await (const found of client.workflow.list({ query: `TaskQueue = '${taskQueue}'` }).intoHistories()) {
    histories.push(found);
  }
  return histories;
}
