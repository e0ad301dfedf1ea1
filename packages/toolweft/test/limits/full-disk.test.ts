import { execFile } from "node:child_process";
import { existsSync, linkSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { CLI, connect, describeApi, folderWith, loopback, textOf, toolweft } from "./support.ts";

const routes = (count) =>
  Array.from({ length: count }, (_, index) => [`GET /things${index}`, { operationId: `get${index}` }]);
const apiOf = (count) => describeApi(Object.fromEntries(routes(count)));

/** No file may pass one block of 512 bytes, so a write fails halfway, as on a full disk. */
const onFullDisk = (args, redirect = "") => [
  "-c",
  `ulimit -f 1; exec "$@" ${redirect}`,
  "sh",
  process.execPath,
  CLI,
  ...args,
];

const runOnFullDisk = (args, cwd, redirect = "") =>
  new Promise((resolve) =>
    execFile("/bin/sh", onFullDisk(args, redirect), { cwd, env: {} }, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    ),
  );

const contentsOf = (folder) =>
  readdirSync(folder, { recursive: true })
    .sort()
    .map((path) => [path, statSync(join(folder, path)).isFile() && readFileSync(join(folder, path), "latin1")]);

const refused = { code: 1, stderr: expect.stringMatching(/cannot be written: E(FBIG|NOSPC)/) };

describe.skipIf(process.platform === "win32")("on a full disk", () => {
  test.each([
    ["build", "manifest.json"],
    ["export", "server"],
    ["export", "server.zip"],
    ["skill", "things"],
    ["types", "generated"],
  ])("%s --out %s leaves what an earlier run wrote", async (command, out) => {
    const cwd = folderWith({ "old.json": apiOf(1), "new.json": apiOf(20) });
    expect((await toolweft([command, "old.json", "--out", out], { cwd })).code).toBe(0);
    const before = contentsOf(cwd);
    expect(await runOnFullDisk([command, "new.json", "--out", out], cwd)).toMatchObject(refused);
    expect(contentsOf(cwd)).toEqual(before);
  });

  test.each([false, true])("a host's file stays whole (with a hard link: %s)", async (isLinked) => {
    const others = { mcpServers: { other: { command: "x".repeat(380) } } };
    const cwd = folderWith({ "api.json": apiOf(1), "host.json": others });
    if (isLinked) linkSync(join(cwd, "host.json"), join(cwd, "twin.json"));
    const before = contentsOf(cwd);
    const args = ["config", "api.json", "--host", "cursor", "--out", "host.json"];
    expect(await runOnFullDisk(args, cwd)).toMatchObject(refused);
    expect(contentsOf(cwd)).toEqual(before);
  });

  test.each(["cut.json", ...["/dev/full"].filter(existsSync)])("output to %s is no success", async (file) => {
    const cwd = folderWith({ "api.json": apiOf(20) });
    expect(await runOnFullDisk(["build", "api.json"], cwd, `> ${file}`)).toMatchObject(refused);
  });

  test("an answer that cannot be saved is handed over instead", async () => {
    const pdf = `%PDF${"x".repeat(2000)}`;
    const api = await loopback((response) => response.writeHead(200, { "content-type": "application/pdf" }).end(pdf));
    const cwd = folderWith({ "api.json": apiOf(1) });
    const saving = ["call", "api.json", "get0", "--base-url", api.url, "--out", "answer.pdf"];
    expect(await runOnFullDisk(saving, cwd)).toMatchObject({ ...refused, stdout: pdf });

    const args = onFullDisk(["serve", "api.json", "--base-url", api.url, "--files", "."]);
    const { call } = await connect({ command: "/bin/sh", args, cwd });
    for (const result of [await call("get0"), await call("get0")]) {
      expect([atob(result.content[0].resource.blob), textOf(result)]).toEqual([pdf, expect.stringContaining("EFBIG")]);
    }
    expect(readdirSync(cwd)).toEqual(["api.json"]);
  });
});
