import { readFileSync } from "node:fs";
import { expect } from "vitest";

const UNITS = { MiB: 2 ** 20, GiB: 2 ** 30, MB: 1e6, s: 1000, minutes: 60_000, day: 86_400_000, days: 86_400_000 };

const page = readFileSync(new URL("../docs/limits.md", import.meta.url), "utf8");

/** The manual's limits by what they bound. `value` is in bytes or milliseconds, and `number` is as written. */
export const STATED = new Map(
  [...page.matchAll(/^\| (.+?) \| (\d[\d,.]*) ?(\w*) \|/gm)].map(([, what, digits, unit]) => {
    const number = Number(digits.replaceAll(",", ""));
    return [what, { number, value: number * (UNITS[unit] ?? 1) }];
  }),
);

export const limitOf = (what) => STATED.get(what).value;

export function expectNamed(what, message) {
  const { number, value } = STATED.get(what);
  const spellings = [
    number,
    number.toLocaleString("en"),
    value,
    value / 1000,
    (value / 1000).toLocaleString("en"),
  ].join("|");
  expect(message.slice(0, 5000)).toMatch(new RegExp(`(limit of|exceeded max\\w+ \\(|more than) ?(${spellings})\\b`));
}

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

export const nested = (levels, wrap = (inner) => [inner], innermost = 1) =>
  times(levels, () => 0).reduce((inner) => wrap(inner), innermost);

/** YAML in which the anchor `aN` holds `width` aliases of the one before, up to `levels`. */
export const multiplyingAliases = (levels, width, first = "1", wrap = (aliases) => `[${aliases}]`) =>
  [
    `x-a0: &a0 ${first}`,
    ...times(levels, (at) => `x-a${at + 1}: &a${at + 1} ${wrap(times(width, () => `*a${at}`))}`),
    "",
  ].join("\n");
