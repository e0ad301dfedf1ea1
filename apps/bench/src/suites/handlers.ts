import { fileURLToPath } from "node:url";
import { freePort } from "../../../../test-support/programs.ts";
import { connect } from "../client.ts";
import { emptyServer, type Registrar, registrars } from "../handler-servers.ts";
import { inParallel, interleave, type Suite, timeMs } from "../measure.ts";

const PROCESS = fileURLToPath(new URL("handlers-process.js", import.meta.url));
const IN_FLIGHT = 16;
const WARM_UP_MS = 3000;
const MEASURED_MS = 3000;
const REGISTRATIONS = 10;
const PEERS = ["inline", "hoisted"] as const;

/** The same handler under `registerTools`, and under the SDK's `registerTool` as it is written in two ways. */
export const handlers: Suite = async function* ({ rounds }) {
  const rate = { unit: "/s", higherIsBetter: true };
  for (const peer of PEERS) {
    const figures = await interleave(rounds, (turn) => callRate(turn === "ours" ? turn : peer, 100));
    yield {
      measure: "Handler calls over HTTP, 100 tools",
      peerName: `SDK, ${peer}`,
      target: 2,
      ...rate,
      ...figures("rate"),
    };
  }
  // What the SDK spends on any request, which bounds the two rows above.
  const floor = await interleave(rounds, (turn) => (turn === "ours" ? callRate(turn, 100) : callRate("hoisted", 1)));
  yield { measure: "  beside a server with one tool", peerName: "SDK", ...rate, ...floor("rate") };

  for (const peer of PEERS) {
    const register = { ours: registrars.ours(1000), peer: registrars[peer](1000) };
    const figures = await interleave(rounds, async (turn) => {
      let ms = 0;
      for (let made = 0; made < REGISTRATIONS; made++) {
        const server = emptyServer();
        ms += await timeMs(() => register[turn](server));
      }
      return { each: (ms / REGISTRATIONS) * 1000 };
    });
    yield {
      measure: "Registering 1,000 tools for a request",
      unit: "µs",
      peerName: `SDK, ${peer}`,
      target: 50,
      ...figures("each"),
    };
  }
};

async function callRate(registrar: Registrar, tools: number): Promise<{ rate: number }> {
  const port = await freePort();
  const client = await connect([PROCESS, registrar, String(tools), String(port)], port);
  let made = 0;
  async function call(): Promise<void> {
    const id = ++made;
    const { structuredContent } = await client.call(`get_pet_${id % tools}`, { id, fields: ["name"] });
    if (structuredContent?.id !== id) throw new Error(`Call ${id} got another answer.`);
  }
  async function callFor(ms: number): Promise<number> {
    const [before, end] = [made, performance.now() + ms];
    const took = await timeMs(() => inParallel(IN_FLIGHT, () => performance.now() < end, call));
    return ((made - before) / took) * 1000;
  }
  try {
    await callFor(WARM_UP_MS);
    return { rate: await callFor(MEASURED_MS) };
  } finally {
    await client.close();
  }
}
