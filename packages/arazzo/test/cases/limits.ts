import { expect } from "vitest";
import { call, goto, main, retry, step } from "../documents.ts";

const sent =
  (times) =>
  ({ requests }) =>
    expect(requests).toHaveLength(times);
const retrying = (action) => main([step("hours", { onFailure: [retry(action)] })]);

export const limits = {
  "ends an endless goto": {
    document: main([step("hours", { onSuccess: [goto({ stepId: "hours" })], onFailure: [retry()] })]),
    limits: { steps: 20 },
    reports: ["limit of 20 steps"],
    check: sent(20),
  },
  "counts a loop of workflows as steps, not as depth": {
    document: main([step("hours", { onSuccess: [goto({ workflowId: "main" })] })]),
    limits: { steps: 10, depth: 2 },
    reports: ["limit of 10 steps"],
  },
  "ends a recursion": {
    document: main([call("main", { onFailure: [retry()] })]),
    reports: ["depth limit of 32"],
    sends: [],
  },
  "ends a huge retryLimit": {
    document: retrying({ retryLimit: 1e12 }),
    replies: [{ status: 503 }],
    reports: ["limit of 100 retries", "HTTP 503"],
    check: sent(101),
  },
  "refuses a long wait": {
    document: retrying({}),
    replies: [{ status: 429, headers: { "retry-after": "86400" } }],
    reports: ["86,400 s", "wait limit of 300 s"],
    check: sent(1),
  },
  "ends a run that takes too long": {
    document: retrying({ retryLimit: 9, retryAfter: 2 }),
    limits: { totalMs: 3000 },
    replies: [{ status: 503 }],
    reports: ["time limit of 3 s"],
    waits: [2000],
  },
  "refuses a regex that is too much work": {
    document: main([
      step("hours", { successCriteria: [{ type: "regex", context: "$response.body", condition: "[ab]{999}c" }] }),
    ]),
    replies: [{ json: "a".repeat(200_000) }],
    reports: ["limit of 100,000,000"],
  },
};
