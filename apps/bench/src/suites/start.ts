import { basename } from "node:path";
import { connect } from "../client.ts";
import { descriptionsAmong, GITHUB, type Mode, PETSTORE, servers } from "../inputs.ts";
import { interleave, type Suite } from "../measure.ts";

interface Start {
  label: string;
  file: string;
  mode: Mode;
  target?: number;
}

/** From spawn to the whole first list of tools. */
export const start: Suite = async function* ({ api, rounds, files }) {
  const starts: Start[] = [
    { label: "Petstore", file: PETSTORE, mode: "tools", target: 2.5 },
    { label: "GitHub, every tool", file: GITHUB, mode: "tools", target: 1.5 },
    { label: "GitHub, search mode", file: GITHUB, mode: "search", target: 2 },
    ...descriptionsAmong(files).map((file): Start => ({ label: `${basename(file)}, every tool`, file, mode: "tools" })),
  ];
  for (const { label, file, mode, target } of starts) {
    const figures = await interleave(rounds * 2 + 1, async (contender) => {
      const began = performance.now();
      const client = await connect(servers[contender](file, api.url, mode));
      const tools = await client.listTools();
      const figure = { ms: performance.now() - began, megabytes: client.peakMegabytes() };
      await client.close();
      if (tools.length === 0) throw new Error(`No tool was listed for ${label}.`);
      return figure;
    });
    yield { measure: `First list: ${label}`, unit: "ms", peerName: "ivotoby", target, ...figures("ms") };
    yield { measure: "  peak memory", unit: "MB", peerName: "ivotoby", target: target && 1, ...figures("megabytes") };
  }
};
