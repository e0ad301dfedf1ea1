import { describe, expect, it } from "vitest";
import { workflowRunner } from "../src/index.ts";
import { cases } from "./cases/index.ts";
import { call, main, retry, step, workflow } from "./documents.ts";
import { callMain, checkCase } from "./harness.ts";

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

it("tells of each attempt as it begins, and of a calling step before the workflow that it calls", async () => {
  const document = main([call("more")], {}, workflow("more", [step("news", { onFailure: [retry()] })]));
  const heard = [];
  await callMain({ document, replies: [{ status: 500 }, {}] }, workflowRunner(), {
    onStepStart: ({ flow }) => heard.push(`start in ${flow}`),
    onStep: ({ flow, outcome }) => heard.push(`${outcome} in ${flow}`),
  });
  expect(heard).toEqual([
    "start in main",
    "start in more",
    "failure in more",
    "start in more",
    "success in more",
    "success in main",
  ]);
});
