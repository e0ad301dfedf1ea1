import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { getHeapStatistics } from "node:v8";
import { expect, test } from "vitest";
import { STATED } from "../../../../test-support/limits.ts";

test("no limit in the manual lacks a trial", () => {
  const cwd = import.meta.dirname;
  const files = globSync(["*.test.ts", "../http/*.test.ts", "../../../temporal/test/*.test.ts"], { cwd });
  const sources = files.map((file) => readFileSync(join(cwd, file), "utf8")).join();
  expect([...STATED.keys()].filter((what) => !sources.includes(`"${what}"`))).toEqual([]);
});

test("the library's trials in this folder run under a cap on memory", () => {
  expect(process.execArgv).toContain("--max-old-space-size=512");
  expect(getHeapStatistics().heap_size_limit).toBeLessThan(2 ** 30);
});
