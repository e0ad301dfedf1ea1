import { readdirSync, readFileSync } from "node:fs";
import { SERVER_LIMITS } from "@toolweft/server";
import { expect, test } from "vitest";
import { limitOf, STATED } from "../../../../test-support/limits.ts";
import { MAX_STORED_LENGTH } from "../../../temporal/src/history/stored.ts";
import { DURABLE_LIMITS } from "../../../temporal/src/runner/temporal-runner.ts";

// These take too long to reach at full size, or have their trial beside the feature.
test.each([
  ["Attempts at steps in a durable run", DURABLE_LIMITS.steps],
  ["Retries by one action of a durable run", DURABLE_LIMITS.retries],
  ["One wait of a durable run", DURABLE_LIMITS.waitMs],
  ["A durable run", DURABLE_LIMITS.totalMs],
  ["A definition with its inputs and outputs, or a result, compressed", MAX_STORED_LENGTH],
  ["Kept results in memory", SERVER_LIMITS.keptCharacters],
  ["Kept results that go to Redis in that time", SERVER_LIMITS.sharedCharacters],
  ["Time for an approval", SERVER_LIMITS.approvalMs],
  ["Waiting for calls after SIGTERM", SERVER_LIMITS.stoppingMs],
])("the manual states the product's value for: %s", (what, value) => expect(limitOf(what)).toBe(value));

test("no limit in the manual lacks a test", () => {
  const folder = new URL(".", import.meta.url);
  const sources = readdirSync(folder)
    .map((file) => readFileSync(new URL(file, folder), "utf8"))
    .join();
  expect([...STATED.keys()].filter((what) => !sources.includes(`"${what}"`))).toEqual([]);
});
