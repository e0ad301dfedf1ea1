import { freePort } from "../../../../test-support/programs.ts";
import { connect } from "../client.ts";
import { bulkApi } from "../generated.ts";
import { httpFlags, servers } from "../inputs.ts";
import { costRows, interleave, type Suite, timeMs } from "../measure.ts";
import { petsOf } from "../pets.ts";

const BYTES = 10_000_000;

/** One call that moves 10 MB of JSON, in a fresh server that has answered a small one. */
export const payloads: Suite = async function* ({ api, rounds }) {
  const file = bulkApi();
  const body = petsOf(BYTES);
  const moves = [
    { label: "response", over: "stdio", name: "download", ours: { bytes: BYTES }, peer: { bytes: BYTES } },
    { label: "request", over: "stdio", name: "upload", ours: { body }, peer: body },
    { label: "response", over: "HTTP", name: "download", ours: { bytes: BYTES }, peer: { bytes: BYTES } },
    { label: "request", over: "HTTP", name: "upload", ours: { body }, peer: body },
  ];
  for (const move of moves) {
    // This one is compared with our own stdio.
    const isAlone = move.over === "HTTP" && move.name === "upload";
    const figures = await interleave(rounds, async (turn) => {
      const contender = isAlone ? "ours" : turn;
      const port = move.over === "HTTP" && contender === turn ? await freePort() : undefined;
      const flags = port ? httpFlags[contender](port) : [];
      const client = await connect([...servers[contender](file, api.url, "tools"), ...flags], port);
      await client.call("download", { bytes: 1 });
      const ms = await api.expecting(1, () => timeMs(() => client.call(move.name, move[contender])));
      const megabytes = client.peakMegabytes();
      await client.close();
      return { ms, megabytes };
    });
    yield* costRows(`A 10 MB ${move.label} over ${move.over}`, isAlone ? "over stdio" : "ivotoby", figures);
  }
};
