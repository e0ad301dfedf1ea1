import type { Api } from "../api.ts";
import { connect } from "../client.ts";
import { PETSTORE, servers } from "../inputs.ts";
import { inParallel, interleave, type Suite, timeMs } from "../measure.ts";

const WARM_UP_CALLS = 1000;
export const LOADS = [
  { inFlight: 1, calls: 4000, target: 2 },
  { inFlight: 16, calls: 16_000, target: 3 },
];

/** Validated calls over stdio, in a fresh server each round. */
export const calls: Suite = async function* ({ api, rounds }) {
  for (const load of LOADS) {
    const { inFlight, target } = load;
    const figures = await interleave(rounds, (contender) =>
      measureCalls(servers[contender](PETSTORE, api.url, "tools"), api, load),
    );
    yield {
      measure: `Calls, ${inFlight} in flight`,
      unit: "/s",
      peerName: "ivotoby",
      higherIsBetter: true,
      target,
      ...figures("rate"),
    };
    yield { measure: "  peak memory", unit: "MB", peerName: "ivotoby", target: 1, ...figures("megabytes") };
  }
};

export interface Load {
  inFlight: number;
  calls: number;
  /** For a server over HTTP. */
  port?: number;
  /** In place of the Petstore's. */
  tool?: { name: string; args(turn: number): object };
}

/** `server` holds Node's arguments. */
export async function measureCalls(
  server: string[],
  api: Api,
  { inFlight, calls: total, port, tool }: Load,
): Promise<{ rate: number; megabytes: number }> {
  const client = await connect(server, port);
  const petTool =
    (await client.listTools()).find((listed) => /^get.pet.by.id$/.test(listed.name))?.name ?? "get_pet_by_id";
  const { name, args } = tool ?? { name: petTool, args: (turn: number) => ({ petId: turn }) };
  const callMany = (count: number): Promise<unknown> => {
    let left = count;
    return inParallel(
      inFlight,
      () => left-- > 0,
      () => client.call(name, args(left + 1)),
    );
  };
  await callMany(WARM_UP_CALLS);
  const ms = await api.expecting(total, () => timeMs(() => callMany(total)));
  const figure = { rate: (total / ms) * 1000, megabytes: client.peakMegabytes() };
  await client.close();
  return figure;
}
