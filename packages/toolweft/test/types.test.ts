import { existsSync, readFileSync, writeFileSync } from "node:fs";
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

test("types refuses a response that it cannot read, at its line, and writes nothing", async () => {
  const text = `openapi: 3.1.0
info: { title: A, version: "1" }
paths:
  /a:
    get:
      responses:
        200: { $ref: "#/components/responses/Gone" }`;
  const cwd = folderWith({ "api.yaml": text });
  const { code, stderr } = await toolweft(["types", "api.yaml", "--out", "out"], { cwd });
  expect(stderr).toMatch(/api\.yaml:7.*undeclared fields.*Gone" leads nowhere/);
  expect([code, existsSync(join(cwd, "out"))]).toEqual([1, false]);
});
