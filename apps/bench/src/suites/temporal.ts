import { type ChildProcess, spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { pathToFileURL } from "node:url";
import { loadDescription } from "@toolweft/core/node";
import { buildMcpManifest, createMcpRuntime, parseArazzo } from "toolweft";
import { freePort, programPath } from "../../../../test-support/programs.ts";
import { type Contender, installed, TOOLWEFT } from "../inputs.ts";
import { inParallel, interleave, type Suite, timeMs } from "../measure.ts";
import { saved } from "../processes.ts";
import { description, workflow } from "./workflows.ts";

const STEPS = 3;
const RUNS = 150;
const AT_A_TIME = 50;

const baseline = (file: string): string => installed(`@toolweft/temporal/bench/dist/${file}`);

/** Runs a second, from a client in this process to workers in their own. Ours encrypts, and the peer does not. */
export const temporal: Suite = async function* ({ api, rounds }) {
  if (!programPath("temporal")) {
    console.log("Skipping durable workflows: the temporal program is not on the PATH.");
    return;
  }
  const encryptionKey = randomBytes(32).toString("base64");
  const env = { ...process.env, TOOLWEFT_TEMPORAL_KEY: encryptionKey, TEMPORAL_VERSION_CHECK_DISABLED: "1" };
  const children: ChildProcess[] = [];

  function start(command: string, args: string[], ready: string): Promise<void> {
    const child = spawn(command, args, { env, cwd: installed("..") });
    children.push(child);
    return new Promise((resolve, reject) => {
      for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => text.includes(ready) && resolve());
      child.on("exit", () => reject(new Error(`${args.join(" ")} ended.`)));
    });
  }

  const port = String(await freePort());
  const address = `127.0.0.1:${port}`;
  // Temporal's SDK takes a while to load, and no other suite needs it.
  const { temporalRunner } = await import("@toolweft/temporal");
  const { walker } = await import(pathToFileURL(baseline("client.js")).href);

  async function* contest(label: string, method: string, workerCounts: string[]): ReturnType<Suite> {
    const pets = saved("pets.yaml", description(api.url, method));
    const manifest = buildMcpManifest(await loadDescription(pets), { arazzo: parseArazzo(workflow(STEPS)) });
    const stored = saved("manifest.json", JSON.stringify(manifest));
    const [ourQueue, peerQueue] = [`ours-${method}`, `peer-${method}`];
    const workers = [
      [TOOLWEFT, "worker", stored, "--temporal", address, "--task-queue", ourQueue],
      [baseline("worker.js"), address, peerQueue, api.url, method],
    ];
    const runner = temporalRunner({ address, taskQueue: ourQueue, encryptionKey, waitMs: 120_000 });
    const runtime = createMcpRuntime(manifest, { workflows: runner });
    const peer = walker(address, peerQueue);
    const runOnce: Record<Contender, () => Promise<void>> = {
      async ours() {
        const { isError, content } = await runtime.callTool("walk");
        if (isError) throw new Error(JSON.stringify(content));
      },
      peer: peer.run,
    };

    async function measure(contender: Contender): Promise<{ rate: number }> {
      let left = RUNS;
      const all = (): Promise<unknown> => inParallel(AT_A_TIME, () => left-- > 0, runOnce[contender]);
      return { rate: (RUNS * 1000) / (await api.expecting(RUNS * STEPS, () => timeMs(all))) };
    }

    try {
      for (const count of workerCounts) {
        await Promise.all(workers.map((args) => start(process.execPath, args, "Working on")));
        await interleave(1, measure);
        const figures = await interleave(rounds, measure);
        const row = { unit: "runs/s", peerName: "by hand", higherIsBetter: true, target: 0.8 };
        yield { measure: `Three ${label} on Temporal, ${count}`, ...row, ...figures("rate") };
      }
    } finally {
      await Promise.all([runner.close(), peer.close()]);
    }
  }

  try {
    await start("temporal", ["server", "start-dev", "--headless", "--ip", "127.0.0.1", "--port", port], port);
    yield* contest("reads", "get", ["one worker", "two workers"]);
    yield* contest("writes", "post", ["one worker"]);
  } finally {
    await Promise.all(children.map((child) => child.kill("SIGKILL") && once(child, "exit")));
  }
};
