import { memo } from "@toolweft/manifest";
import { LIMITS } from "./limits.ts";

/** Converting up to the limit takes many seconds, so from this size on a sample tells whether the rest can fit. */
const SAMPLE_FROM = LIMITS.toolBytes / 64;
const LARGEST_SAMPLE = 200;
/** Lehmer's generator draws alike on every run. Even steps would fall in step with a pattern, such as GET, POST, GET. */
const MULTIPLIER = 48_271;
const MODULUS = 2 ** 31 - 1;

/** Whether the parts of a manifest or a skill are within its limit together. Each is measured once at most. */
export function fitTogether<Part>(parts: readonly Part[], measure: (part: Part) => number): boolean {
  let total = 0;
  const sizeOf = memo((part: Part) => {
    const size = measure(part);
    total += size;
    return size;
  });

  const sample: number[] = [];
  let random = 1;
  for (const part of parts) {
    sizeOf(part);
    while (total > SAMPLE_FROM && total <= LIMITS.toolBytes && sample.length < LARGEST_SAMPLE) {
      random = (random * MULTIPLIER) % MODULUS;
      sample.push(sizeOf(parts[Math.floor((random / MODULUS) * parts.length)] as Part));
      if (leastMean(sample) * parts.length > LIMITS.toolBytes) return false;
    }
    if (total > LIMITS.toolBytes) return false;
  }
  return true;
}

/** The largest count as zero, so many that a random sample overstates once in a million (Dvoretzky–Kiefer–Wolfowitz). */
function leastMean(sample: number[]): number {
  const doubted = Math.ceil(Math.sqrt(7 * sample.length));
  const trusted = sample.toSorted((a, b) => b - a).slice(doubted);
  return trusted.reduce((sum, size) => sum + size, 0) / sample.length;
}
