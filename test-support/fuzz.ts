import { runInNewContext } from "node:vm";
import * as fc from "fast-check";
import { expect } from "vitest";

/** `FUZZ_SCALE=100 FUZZ_SEED=5` makes a longer run with other inputs. */
const SCALE = Number(process.env.FUZZ_SCALE ?? 1);
const SEED = Number(process.env.FUZZ_SEED ?? 7);

/** At this length, linear work takes milliseconds and quadratic work many seconds, so the bound between is not close. */
const LONG = 100_000;
const MOST_PROCESSOR_MS = 1500;

/**
 * Gives a parser short mixtures of its tokens, and very long repetitions of them. It must return, or throw what
 * `isOurs` accepts, without backtracking. `traps` are repetitions that are always tried, as `[start, unit, end]`.
 */
export async function fuzz(parse, tokens, { isOurs = (_error) => false, traps = [] } = {}) {
  async function attempt(text) {
    try {
      // Unlike a test's timeout, this one ends a regular expression.
      await (text.length < LONG ? parse(text) : runInNewContext("parse(text)", { parse, text }, { timeout: 20_000 }));
    } catch (error) {
      if (!isOurs(error)) throw error;
    }
  }
  const mixture = (minLength, maxLength) =>
    fc.array(fc.constantFrom(...tokens), { minLength, maxLength, size: "max" }).map((parts) => parts.join(""));
  const short = fc.oneof({ arbitrary: mixture(0, 14), weight: 9 }, fc.string({ unit: "binary" }));
  await fc.assert(fc.property(short, attempt), { seed: SEED, numRuns: 300 * SCALE });

  const repetition = fc.tuple(mixture(0, 3), mixture(1, 3), mixture(0, 2));
  const isQuick = fc.property(repetition, async ([start, unit, end]) => {
    const before = process.cpuUsage();
    await attempt(start + unit.repeat(Math.ceil(LONG / unit.length)) + end);
    expect(process.cpuUsage(before).user / 1000).toBeLessThan(MOST_PROCESSOR_MS);
  });
  const examples = traps.map((trap) => [trap]);
  await fc.assert(isQuick, { seed: SEED, numRuns: traps.length + 10 * SCALE, examples, endOnFailure: true });
}

/** Tokens written with a space between them, and the space itself. */
export const tokensIn = (text) => [" ", ...text.split(" ")];
