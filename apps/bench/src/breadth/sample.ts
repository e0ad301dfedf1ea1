import { createHash } from "node:crypto";

export interface Pick {
  /** `file#index` */
  key: string;
  file: string;
  /** Among the description's tools. */
  index: number;
}

/** These wrote half of the descriptions, each in one manner. */
const GIANTS = ["azure.com", "googleapis.com", "amazonaws.com"];
const GIANT_SHARE = 0.05;

/** A 32-bit number that follows from its parts alone. */
export const hashOf = (...parts: unknown[]): number =>
  createHash("sha256").update(JSON.stringify(parts)).digest().readUInt32BE();

export const vendorOf = (file: string): string => file.replace(/\/.*|\.json$/, "");

/** Each giant gets its share. The other vendors take turns, each with a tool drawn from all of its own. */
export function sample(descriptions: { file: string; tools: number }[], size: number, seed: number): Pick[] {
  const vendors = new Map<string, (Pick & { order: number })[]>();
  for (const { file, tools } of descriptions) {
    const picks = vendors.get(vendorOf(file)) ?? [];
    vendors.set(vendorOf(file), picks);
    for (let index = 0; index < tools; index++) {
      picks.push({ key: `${file}#${index}`, file, index, order: hashOf(seed, file, index) });
    }
  }
  const share = Math.floor(size * GIANT_SHARE);
  return [...vendors]
    .flatMap(([vendor, picks]) => {
      const drawn = picks.sort((a, b) => a.order - b.order);
      return GIANTS.includes(vendor)
        ? drawn.slice(0, share).map((pick) => ({ pick, turn: -1, place: 0 }))
        : drawn.slice(0, size).map((pick, turn) => ({ pick, turn, place: hashOf(seed, pick.key) }));
    })
    .sort((a, b) => a.turn - b.turn || a.place - b.place)
    .slice(0, size)
    .map(({ pick: { key, file, index } }) => ({ key, file, index }))
    .sort((a, b) => (a.key < b.key ? -1 : 1));
}
