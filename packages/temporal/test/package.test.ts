import { readdirSync, readFileSync } from "node:fs";
import { isAbsolute } from "node:path";
import { expect, it } from "vitest";
import { WORKFLOW_BUNDLE } from "../src/bundle-path.ts";

it("ships a workflow bundle that names no folder of its builder", () => {
  const [, map] = readFileSync(WORKFLOW_BUNDLE, "utf8").split(/sourceMappingURL=data:.*base64,/);
  const { sources, sourcesContent } = JSON.parse(Buffer.from(map, "base64"));
  expect(sources).toContain("./src/workflow.ts");
  expect([sources.filter(isAbsolute), sourcesContent]).toEqual([[], undefined]);
});

it("ships none of the benchmark", () => {
  const built = readdirSync(new URL("../dist", import.meta.url), { recursive: true });
  expect(built.filter((path) => /bench|client|^workflow\.js/.test(path))).toEqual([]);
});
