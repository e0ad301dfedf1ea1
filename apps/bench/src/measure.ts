import type { Api } from "./api.ts";
import type { Contender } from "./inputs.ts";
import type { Cost } from "./processes.ts";

export interface Row {
  measure: string;
  unit: string;
  ours: number;
  peer: number;
  peerName: string;
  higherIsBetter?: boolean;
  /** The ratio to reach. A ratio above 1 is in our favour. */
  target?: number;
}

export interface Setting {
  api: Api;
  rounds: number;
  /** Further descriptions from the command line. */
  files: string[];
}

export type Suite = (setting: Setting) => AsyncGenerator<Row>;

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return ((sorted[(sorted.length - 1) >> 1] ?? Number.NaN) + (sorted[sorted.length >> 1] ?? Number.NaN)) / 2;
}

/** Runs the contenders in turns, each going first as often as the other, and gives the medians of each figure. */
export async function interleave<Figure extends string>(
  rounds: number,
  run: (contender: Contender) => Promise<Record<Figure, number>>,
): Promise<(figure: Figure) => Record<Contender, number>> {
  const samples: Record<Contender, Record<Figure, number>[]> = { ours: [], peer: [] };
  for (let round = 0; round < rounds; round++) {
    const order: Contender[] = round % 2 ? ["peer", "ours"] : ["ours", "peer"];
    for (const contender of order) samples[contender].push(await run(contender));
  }
  return (figure) => ({
    ours: median(samples.ours.map((sample) => sample[figure])),
    peer: median(samples.peer.map((sample) => sample[figure])),
  });
}

export async function timeMs(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Keeps `inFlight` calls under way for as long as `goesOn`, which is asked before each. */
export function inParallel(inFlight: number, goesOn: () => boolean, call: () => Promise<unknown>): Promise<unknown> {
  const caller = async (): Promise<void> => {
    while (goesOn()) await call();
  };
  return Promise.all(Array.from({ length: inFlight }, caller));
}

/** A row of time and one of peak memory. */
export function costRows(
  measure: string,
  peerName: string,
  figures: (figure: keyof Cost) => Record<Contender, number>,
  targets: Partial<Cost> = {},
): Row[] {
  return [
    { measure, unit: "ms", peerName, target: targets.ms, ...figures("ms") },
    { measure: "  peak memory", unit: "MB", peerName, target: targets.megabytes, ...figures("megabytes") },
  ];
}
