import { describe, expect, it } from "vitest";
import { workflowRunner } from "../src/index.ts";
import { cases } from "./cases/index.ts";
import { checkCase } from "./harness.ts";

describe.each(Object.entries(cases))("%s", (_, group) => {
  for (const [name, row] of Object.entries(group)) {
    it(name, async () => {
      const waits = [];
      let now = Date.UTC(2030, 0, 1);
      const wait = async (ms) => {
        waits.push(ms);
        now += ms;
      };
      await checkCase(row, workflowRunner({ limits: row.limits, clock: { now: () => now, wait } }));
      expect(waits).toEqual(row.waits ?? []);
    });
  }
});
