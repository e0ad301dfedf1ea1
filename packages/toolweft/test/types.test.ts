import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { describeApi, folderWith, toolweft } from "./support.ts";

const api = describeApi({ "GET /a": { operationId: "read" }, "DELETE /a": { operationId: "remove" } });

test("types writes a folder whose manifest is served, checks it, and spares an edited file", async () => {
  const cwd = folderWith({ "api.json": api });
  const run = (...more) => toolweft(["types", "api.json", "--out", "out", "--read-only", ...more], { cwd });
  expect((await run()).stderr).toContain("Wrote out. Tools: 1");
  expect(readFileSync(join(cwd, "out/types.ts"), "utf8")).toMatch(/extends Tools<Caller> \{[^}]*remove:/);
  expect((await toolweft(["inspect", "out/manifest.json"], { cwd })).stdout).toContain("read");
  expect([(await run("--check")).code, (await run("--check", "--import-extension", "ts")).code]).toEqual([0, 1]);

  writeFileSync(join(cwd, "out/index.ts"), "// mine");
  expect((await run()).stderr).toContain("index.ts was edited");
});

test("types refuses a manifest that lacks what handlers need", async () => {
  const cwd = folderWith({ "api.json": api });
  await toolweft(["build", "api.json", "--out", "manifest.json"], { cwd });
  const { code, stderr } = await toolweft(["types", "manifest.json", "--out", "out"], { cwd });
  expect([code, stderr]).toEqual([1, expect.stringContaining("not-for-handlers")]);
});
