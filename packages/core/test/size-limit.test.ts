import { expect, it, vi } from "vitest";
import { LIMITS } from "../src/limits.ts";
import { fitTogether } from "../src/size-limit.ts";

const numbers = (count) => Array.from({ length: count }, (_, at) => at);

it.each([2, 3, 5])("takes parts just within the limit, of which one in %i is large", (period) => {
  const refused = [233, 377, 610, 987, 1000].flatMap((groups) =>
    numbers(period).flatMap((large) => {
      const size = Math.floor(LIMITS.toolBytes / groups);
      return fitTogether(numbers(groups * period), (at) => (at % period === large ? size : 0)) ? [] : groups;
    }),
  );
  expect(refused).toEqual([]);
});

it("refuses parts just past the limit, and those far past it after a few", () => {
  expect(fitTogether(numbers(1024), () => LIMITS.toolBytes / 1024 + 1)).toBe(false);
  const measure = vi.fn(() => LIMITS.toolBytes / 1000);
  expect(fitTogether(numbers(10_000), measure)).toBe(false);
  expect(measure.mock.calls.length).toBeLessThan(50);
});
