import { fileURLToPath } from "node:url";
import { connect } from "../client.ts";
import { emptyServer, registrars } from "../handler-servers.ts";
import { freePort } from "../http-wire.ts";
import { interleave, type Suite, timeMs } from "../measure.ts";

const PROCESS = fileURLToPath(new URL("handlers-process.js", import.meta.url));
const SERVED_TOOLS = 100;
const REGISTERED_TOOLS = 1000;
const IN_FLIGHT = 16;
const WARM_UP_MS = 2000;
const MEASURED_MS = 3000;
const REGISTRATIONS = 20;

/** The same handler under `registerTools` and under the SDK's `registerTool`. */
export const handlers: Suite = async function* ({ rounds }) {
  const calls = await interleave(rounds, async (contender) => {
    const port = await freePort();
    const client = await connect([PROCESS, contender, String(SERVED_TOOLS), String(port)], port);
    let made = 0;
    async function callFor(ms: number): Promise<number> {
      const [before, end] = [made, performance.now() + ms];
      async function caller(): Promise<void> {
        while (performance.now() < end) {
          const id = ++made;
          const { structuredContent } = await client.call(`get_pet_${id % SERVED_TOOLS}`, { id, fields: ["name"] });
          if (structuredContent?.id !== id) throw new Error(`Call ${id} got another answer.`);
        }
      }
      const took = await timeMs(() => Promise.all(Array.from({ length: IN_FLIGHT }, caller)));
      return ((made - before) / took) * 1000;
    }
    try {
      await callFor(WARM_UP_MS);
      return { rate: await callFor(MEASURED_MS) };
    } finally {
      await client.close();
    }
  });
  const peerName = "registerTool";
  yield {
    measure: "Handler calls over HTTP, 100 tools",
    unit: "/s",
    peerName,
    higherIsBetter: true,
    target: 2,
    ...calls("rate"),
  };

  const register = { ours: registrars.ours(REGISTERED_TOOLS), peer: registrars.peer(REGISTERED_TOOLS) };
  const registering = await interleave(rounds, async (contender) => {
    const servers = Array.from({ length: REGISTRATIONS }, emptyServer);
    return { each: ((await timeMs(() => servers.forEach(register[contender]))) / REGISTRATIONS) * 1000 };
  });
  yield { measure: "Registering 1,000 tools for a request", unit: "µs", peerName, target: 50, ...registering("each") };
};
