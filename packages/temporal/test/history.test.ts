import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { Worker } from "@temporalio/worker";
import { parseArazzo } from "@toolweft/arazzo";
import { buildMcpManifest } from "@toolweft/core";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { WORKFLOW_BUNDLE } from "../src/bundle-path.ts";
import { Sealer } from "../src/history/sealer.ts";
import {
  bank,
  errand,
  hasProgram,
  historiesOf,
  KEY,
  loopback,
  manifestOf,
  PATIENCE,
  queueOn,
  securedBy,
  select,
  sendJson,
  started,
  step,
  textOf,
  transferAndPoll,
  useTemporal,
  write,
} from "./support.ts";

const saved = (name) => JSON.parse(readFileSync(new URL(`histories/${name}.json`, import.meta.url), "utf8"));

/** The bytes of each payload in a history. */
function payloadsIn(value) {
  if (value instanceof Uint8Array) return [Buffer.from(value).toString()];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(payloadsIn) : [];
}

it.each(["succeeded", "cancelled"])("replays the saved history of a run that %s", async (name) => {
  const replay = Worker.runReplayHistory({ workflowBundle: { codePath: WORKFLOW_BUNDLE } }, saved(name).history);
  await expect(replay).resolves.toBeUndefined();
});

describe.skipIf(!hasProgram("temporal"))("what Temporal stores", { timeout: 180_000 }, () => {
  const temporal = useTemporal({ "limit.historySize.suggestContinueAsNew": 200_000 });

  /** The history of a queue's one run, as it is stored and as the key opens it. */
  async function storedBy({ taskQueue }) {
    const { workflowId, history } = await vi.waitUntil(
      async () => (await historiesOf(temporal, taskQueue))[0],
      PATIENCE,
    );
    const stored = [JSON.stringify(history), ...payloadsIn(history)].join("\n");
    const sealer = new Sealer(KEY);
    const opened = [...stored.matchAll(/"(\w+)":"(aes1:[^"]+)"/g)].map(([, field, sealed]) =>
      sealer.openText(sealed, field === "definition" ? field : workflowId),
    );
    return { stored, opened: opened.join("\n") };
  }

  it("holds no credential, even one that a step reads, and inputs and outputs only encrypted", async () => {
    const api = await loopback((response, { headers }) =>
      sendJson(response, { echo: headers["x-key"], token: "granted-token", unread: "unread-field" }),
    );
    const outputs = { echo: "$response.body#/echo", token: "$response.body#/token" };
    const passedOn = { echo: "$steps.look.outputs.echo", ref: "$inputs.ref" };
    const document = errand([step("look", { outputs }), write("transfer", passedOn)], { outputs: passedOn });
    const queue = queueOn(temporal, manifestOf(document), api.url);
    await queue.worker({ credentials: { key: "credential-of-the-worker" } });
    const result = await queue.runtime().callTool("main", { ref: "private-input" }, { onStep: () => {} });
    expect(result.structuredContent).toEqual({ echo: "***", ref: "private-input" });
    expect(JSON.parse(api.requests[1].text).echo).toBe("credential-of-the-worker");

    const { stored, opened } = await storedBy(queue);
    expect(stored).not.toMatch(/credential-of-the-worker|private-input|granted-token/);
    expect(opened).toMatch(/private-input[\s\S]*granted-token/);
    expect(opened).not.toMatch(/credential-of-the-worker|unread-field/);
  });

  it("holds no credential of any kind, however the API spells it back", async () => {
    const api = await loopback((response, { url, headers }) => {
      if (url === "/token") return sendJson(response, { access_token: "private-granted" });
      const next = url.replace(/%../g, (escaped) => escaped.toLowerCase());
      sendJson(response, { headers, next });
    });
    const schemes = {
      query: { type: "apiKey", in: "query", name: "k" },
      cookie: { type: "apiKey", in: "cookie", name: "c" },
      basic: { type: "http", scheme: "basic" },
      oauth: { type: "oauth2", flows: { clientCredentials: { tokenUrl: `${api.url}/token`, scopes: {} } } },
    };
    const secured = structuredClone({ ...bank, ...securedBy(schemes, [{ query: [], cookie: [], basic: [] }]) });
    secured.paths["/payments"].post.security = [{ oauth: [] }];
    const outputs = { all: "$response.body" };
    const steps = [write("transfer", {}, { outputs }), write("pay", {}, { outputs }), step("look")];
    const queue = queueOn(temporal, buildMcpManifest(secured, { arazzo: parseArazzo(errand(steps)) }), api.url);
    const oauth = { clientId: "id", clientSecret: "private-client" };
    const credentials = { query: "private+key/=", cookie: "private-cookie", basic: "ann:private-password", oauth };
    await queue.worker({ credentials, headers: { "X-Token": "private-header" } });
    await queue.runtime().callTool("main", {}, { onStep: () => {} });
    expect(api.requests.map(({ headers }) => headers.authorization)).toContain("Bearer private-granted");

    const { opened } = await storedBy(queue);
    expect(opened).toMatch(/"next":"\/transfers\?k=⟦credential/);
    expect(opened).not.toMatch(new RegExp(`private|${btoa("ann:private-password")}`));
  });

  it("holds nothing readable of a failure, the caller or the idempotency key", async () => {
    const api = await loopback((response, { headers }) => sendJson(response, ["private-error", headers["x-key"]], 400));
    const queue = queueOn(temporal, manifestOf(errand([write("transfer")])), api.url);
    await queue.worker({ credentials: { key: "credential-of-the-worker" } });
    const inputs = { ref: "private-input", idempotency_key: "private-key" };
    await queue.runtime().callTool("main", inputs, { owner: "private-caller", onStep: () => {} });
    const { stored, opened } = await storedBy(queue);
    expect(stored).not.toMatch(/credential-of-the-worker|private-|\/transfers/);
    expect(opened).toContain("private-error");
    expect(opened).not.toContain("credential-of-the-worker");
  });

  it("does not hold the words of a worker's own fault, which go to its log", async () => {
    const queue = queueOn(temporal, manifestOf(errand([step("look")])), (await loopback()).url);
    const log = vi.fn();
    const { id } = await started(temporal, queue);
    const sealing = vi.spyOn(Sealer.prototype, "sealText").mockImplementationOnce(() => {
      throw new Error("private-words");
    });
    onTestFinished(() => sealing.mockRestore());
    await queue.worker({ log });
    expect(textOf((await queue.runtime().runs.get(id)).result)).toContain("its log says why");
    expect(log).toHaveBeenCalledWith(expect.stringContaining("private-words"));
    expect((await storedBy(queue)).stored).not.toContain("private-words");
  });

  it.each([
    ["puts it back", "credential-of-the-worker", ['{"echo":"credential-of-the-worker"}'], '{"echo":"***"}'],
    ["sends nothing in its place", "another-credential", [], "this one lacks it"],
  ])("holds an echoed credential's placeholder, and the next worker %s", async (_, key, bodies, text) => {
    const workers = [];
    const api = await loopback((response, { headers }) => {
      workers.pop()?.close();
      sendJson(response, { echo: headers["x-key"] });
    });
    const outputs = { echo: "$steps.look.outputs.echo" };
    const steps = [step("look", { outputs: { echo: "$response.body#/echo" } }), write("transfer", outputs)];
    const queue = queueOn(temporal, manifestOf(errand(steps, { outputs })), api.url);
    const first = await queue.worker({ credentials: { key: "credential-of-the-worker" } });
    workers.push(first);
    const { id } = await started(temporal, queue);
    await first.stopped;
    await queue.worker({ credentials: { key } });
    expect(textOf((await queue.runtime().runs.get(id)).result)).toContain(text);
    expect(api.requests.slice(1).map(({ text }) => text)).toEqual(bodies);
  });

  it("holds only what is read of a large response, and reports outputs that are too large", async () => {
    const items = Array.from({ length: 1000 }, (_, id) => ({ id, filler: randomBytes(4000).toString("hex") }));
    const api = await loopback((response) => sendJson(response, { items }));
    const reading = (value) =>
      manifestOf({
        ...errand([write("transfer", {}, { outputs: { value } }), step("look")], {
          outputs: { value: "$steps.transfer.outputs.value" },
        }),
        arazzo: "1.1.0",
      });
    const queue = queueOn(temporal, reading(select("jsonpath", "$.items[-1].id")), api.url);
    await queue.worker();
    expect((await queue.runtime().callTool("main", {}, { onStep: () => {} })).structuredContent).toEqual({
      value: 999,
    });
    expect((await storedBy(queue)).opened.length).toBeLessThan(50_000);

    const whole = await queue.runtime({}, reading("$response.body")).callTool("main");
    expect(textOf(whole)).toMatch(/over the limit of 1.5 MB[\s\S]*already happened.*\n.*POST/);
  });

  it("lets steps pass on what is redacted, and hides it in the result", async () => {
    const api = await loopback((response) => sendJson(response, { iban: "DE00123456" }));
    const iban = { iban: "$steps.look.outputs.iban" };
    const steps = [step("look", { outputs: { iban: "$response.body#/iban" } }), write("transfer", iban)];
    const manifest = manifestOf(errand(steps, { outputs: iban }));
    Object.values(manifest.workflows[0].operations).find(({ id }) => id === "look").redact = ["$.iban"];
    const queue = queueOn(temporal, manifest, api.url);
    await queue.worker();
    expect((await queue.runtime().callTool("main")).structuredContent).toEqual({ iban: "[redacted]" });
    expect(api.requests[1].text).toBe('{"iban":"DE00123456"}');
  });

  it("goes on from the state in a saved history", async () => {
    const { workflowId, history } = saved("succeeded");
    const turns = history.events.flatMap((event) => event.activityTaskScheduledEventAttributes?.input.payloads ?? []);
    const { definition, state } = JSON.parse(atob(turns.at(-1).data));
    const queue = queueOn(temporal, manifestOf(transferAndPoll(1)), undefined);
    const fetch = vi.fn(async () => Response.json({ done: true, receipt: "r-2" }));
    await queue.worker({ fetch });
    const args = [{ definition, state, workerTimeoutMs: 30_000, tracedMs: 0 }];
    const end = await temporal.client.workflow.execute("toolweftRun", { workflowId, taskQueue: queue.taskQueue, args });
    expect(new Sealer(KEY).open(end.result, workflowId).structuredContent).toEqual({ receipt: "r-2" });
    expect(fetch).toHaveBeenCalledOnce();
  });

  it("is refused by a worker for other servers, which sends nothing", async () => {
    const [own, other] = [await loopback(), await loopback()];
    const manifest = manifestOf(errand([write("transfer")]));
    manifest.sources.api.baseUrl = own.url;
    const queue = queueOn(temporal, manifest, undefined);
    await queue.worker({ credentials: { key: "credential-of-the-worker" } });
    const changed = (fields) => {
      const copy = structuredClone(manifest);
      for (const operation of Object.values(copy.workflows[0].operations)) Object.assign(operation, fields);
      return queue.runtime({}, copy);
    };
    const refusals = [
      [changed({ baseUrl: other.url }), `${other.url} is not one of its servers`],
      [queue.runtime({ baseUrls: other.url }), `is meant for ${other.url}, and it would send to ${own.url}`],
      [changed({ source: "more" }), 'no source "more"'],
      [changed({ path: `@127.0.0.1:${other.port}/` }), "does not start with a slash"],
      [changed({ presets: [{ in: "header", name: "X-More", variable: "MORE" }] }), "does not use the variable MORE"],
    ];
    for (const [runtime, reason] of refusals) expect(textOf(await runtime.callTool("main"))).toContain(reason);
    expect([...own.requests, ...other.requests]).toEqual([]);
  });

  it("is of no use with another key: a new run fails, and one under way waits for the right worker", async () => {
    const state = { done: false };
    const api = await loopback((response) => sendJson(response, state));
    const queue = queueOn(temporal, manifestOf(transferAndPoll(0.1)), api.url);
    const first = await queue.worker();
    // With this input, each turn fills a history.
    const { id, workflowId } = await started(temporal, queue, { ref: randomBytes(100_000).toString("base64") });
    await vi.waitFor(() => expect(api.requests).not.toEqual([]), PATIENCE);
    await first.close();
    state.done = true;

    const log = vi.fn();
    const wrong = await queue.worker({ encryptionKey: `other-${KEY}`, log });
    await vi.waitFor(() => expect(log).toHaveBeenCalledWith(expect.stringContaining(id)), PATIENCE);
    const historyId = async () => (await temporal.client.workflow.getHandle(workflowId).describe()).runId;
    const declinedIn = await historyId();
    expect(textOf(await queue.runtime().callTool("main"))).toMatch(/^Nothing was sent.*same TOOLWEFT_TEMPORAL_KEY/);
    await vi.waitFor(async () => expect(await historyId()).not.toBe(declinedIn), PATIENCE);
    await wrong.close();

    await queue.worker({ encryptionKey: `newer-${KEY},${KEY}` });
    const rotated = queue.runtime({ encryptionKey: `${KEY},newer-${KEY}` });
    expect((await rotated.runs.get(id)).status).toBe("succeeded");
  });
});
