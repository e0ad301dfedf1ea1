import { chmodSync, readFileSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { hasChromium, useChromium } from "../../../test-support/chromium.ts";
import { downloadedFiles, exportedFiles, flowIn } from "../../../test-support/flow.ts";
import { startPageServer } from "../../../test-support/page-server.ts";
import { CLI, folderWith, loopback, sendJson, toolweft } from "./support.ts";

const visit = useChromium();

const operation = (operationId) => ({ operationId, responses: { 200: { description: "OK" } } });
const description = (title, paths) => ({ openapi: "3.1.0", info: { title, version: "1" }, paths });
const arazzo = (sources, operationId) => ({
  arazzo: "1.0.1",
  info: { title: "Flows", version: "1" },
  sourceDescriptions: Object.entries(sources).map(([name, url]) => ({ name, url })),
  workflows: [{ workflowId: `run-${operationId}`, steps: [{ stepId: "only", operationId }] }],
});

const FILES = {
  "api/notes.json": description("Notes", { "/notes": { $ref: "paths/notes.json" } }),
  "api/paths/notes.json": { get: operation("listNotes"), delete: operation("dropNotes") },
  "flows/read.json": arazzo({ notes: "../api/notes.json" }, "listNotes"),
  "api/private.json": { secret: "not an input" },
};

const open = (cwd, args, env = {}) =>
  startPageServer([CLI, "inspect", "--open", ...args], { cwd, env: { BROWSER: "none", ...env } });

const statusOf = (url, path, headers = {}) =>
  new Promise((resolve) => get(url, { path, headers }, (reply) => resolve(reply.resume().statusCode)));

test("serves the page and the inputs on loopback, and nothing else", async () => {
  const folder = folderWith({ ...FILES, browser: '#!/bin/sh\necho "$1" > opened\n', opened: "" });
  chmodSync(join(folder, "browser"), 0o755);
  const env = { API_KEY: "hush-key", API_BASE_URL: "http://127.0.0.1/?key=hush", BROWSER: join(folder, "browser") };
  const { url } = await open(folder, ["flows/read.json"], env);
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  await expect.poll(() => readFileSync(join(folder, "opened"), "utf8").trim()).toBe(url);

  const setup = await (await fetch(`${url}setup.json`)).text();
  expect(JSON.parse(setup).documents.map(({ path }) => path)).toEqual([
    "api/notes.json",
    "flows/read.json",
    "api/paths/notes.json",
  ]);
  expect(setup).not.toContain("hush");
  const paths = ["/", "/page.js", "/api/private.json", "/../launch.cjs", "/../../package.json"];
  expect(await Promise.all(paths.map((path) => statusOf(url, path)))).toEqual([200, 200, 404, 404, 404]);
  expect(await statusOf(url, "/setup.json", { host: "shop.example" })).toBe(403);
});

test("refuses a missing file, and a flag that asks for another report", async () => {
  const cwd = folderWith(FILES);
  expect(await toolweft(["inspect", "--open", "nope.json"], { cwd })).toMatchObject({ code: 1, stdout: "" });
  expect((await toolweft(["inspect", "--open", "--json", "api/notes.json"], { cwd })).code).toBe(2);
});

describe.skipIf(!hasChromium())("its page", () => {
  test("runs a workflow at --base-url, and shows each edit after a reload", async () => {
    const api = await loopback((response) => sendJson(response, {}, 200, { "access-control-allow-origin": "*" }));
    const folder = folderWith({ ...FILES, "flows/read.json": '{\n"arazzo": "1.0.1",\n"info": oops }' });
    const page = await visit((await open(folder, ["flows/read.json", "--base-url", `${api.url}/v2`])).url);
    await page.getByText("flows/read.json:3").first().waitFor();

    writeFileSync(join(folder, "flows/read.json"), JSON.stringify(FILES["flows/read.json"]));
    await page.reload();
    await flowIn(page).run();
    await flowIn(page).says(/^Succeeded in/);
    expect(api.routes()).toEqual(["GET /v2/notes"]);
  });

  test("downloads what export writes, with a config file, overlays, replaced sources and URLs", async () => {
    // It allows no other origin, so the page cannot fetch from it.
    const remote = await loopback((response, { url }) =>
      sendJson(
        response,
        url.startsWith("/tags")
          ? description("Tags", { "/tags": { $ref: "part.json?v=2" } })
          : { get: operation("listTags") },
      ),
    );
    const folder = folderWith({
      ...FILES,
      "flows/read.json": arazzo({ notes: "gone.json", inner: "inner.json" }, "listNotes"),
      "flows/inner.json": arazzo({ users: `${remote.url}/tags?group=users` }, "listTags"),
      "overlay.json": { overlay: "1.0.0", actions: [{ target: "$.info", update: { version: "7-overlaid" } }] },
      "toolweft.yaml": { readOnly: true, apis: { tags: { input: `${remote.url}/tags.json?key=hush`, prefix: "t" } } },
    });
    const args = ["--config", "toolweft.yaml", "flows/read.json", "--source", "notes=./api/notes.json"];
    args.push("--overlay", "tags=overlay.json", "--base-url", `notes=${remote.url}/v2`);
    const { url } = await open(folder, args);
    expect(await (await fetch(`${url}setup.json`)).text()).not.toContain("hush");

    const downloaded = await downloadedFiles(await visit(url));
    expect(downloaded).toEqual(await exportedFiles(folder, args));
    const text = Object.values(downloaded).join();
    for (const wanted of ["run_list_notes", "t_list_tags", "7-overlaid"]) expect(text).toContain(wanted);
    for (const unwanted of ["drop_notes", "run_list_tags"]) expect(text).not.toContain(unwanted);
  });
});
