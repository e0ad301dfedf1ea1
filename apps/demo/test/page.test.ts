import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { toolweft } from "../../../packages/toolweft/test/support.ts";
import { hasChromium, PHONE, seriousViolations, useChromium } from "../../../test-support/chromium.ts";
import { downloadedFiles, dropFiles, exportedFiles, flowIn } from "../../../test-support/flow.ts";
import { folderWith } from "../../../test-support/folders.ts";
import { loopback, sendJson } from "../../../test-support/loopback.ts";
import { inDemo, startDemo } from "./support.ts";

const visit = useChromium();

const notes = (url) => ({
  openapi: "3.1.0",
  info: { title: "Notes", version: "1" },
  servers: [{ url }],
  security: [{ shopKey: [] }],
  paths: { "/notes": { get: { operationId: "listNotes", responses: { 200: { description: "The notes" } } } } },
  components: { securitySchemes: { shopKey: { type: "apiKey", in: "header", name: "X-Key" } } },
});
const reading = {
  arazzo: "1.0.1",
  info: { title: "Reading", version: "1" },
  sourceDescriptions: [{ name: "notes", type: "openapi", url: "notes.json" }],
  workflows: [{ workflowId: "readAll", steps: [{ stepId: "list", operationId: "listNotes" }] }],
};
const CORS = { "access-control-allow-origin": "*", "access-control-allow-headers": "*" };
const heading = (page, name) => page.getByRole("heading", { name }).waitFor();

describe.skipIf(!hasChromium())("the demo's page", () => {
  test("runs the sample at once, through a branch, a nested workflow and a retry", async () => {
    const page = await visit((await startDemo()).url);
    const flow = flowIn(page);
    await flow.run();
    await flow.says(/^Succeeded in/);
    expect(await flow.steps()).toEqual({
      checkStock: "succeeded",
      restock: null,
      checkout: "succeeded",
      order: "succeeded",
      pay: "succeeded",
      ship: "succeeded",
    });
    expect(await flow.pane.innerText()).toContain('"tracking": "TEA-1001"');
    expect(await seriousViolations(page)).toEqual([]);

    await flow.open("pay");
    expect(await flow.pane.innerText()).toMatch(/x-shop-key\s+\*\*\*.*"state": "paid".*"totalCents": 1780/s);
    await flow.pane.getByLabel("Attempt").selectOption({ index: 0 });
    expect(await flow.pane.innerText()).toMatch(/The bank is busy.*Not met:\s+\$statusCode == 200.*was 429/s);

    await page.getByRole("button", { name: "Dark theme" }).click();
    await page.reload();
    await heading(page, "Inputs");
    expect(await flow.element.evaluate((element) => getComputedStyle(element).colorScheme)).toBe("dark");
  });

  test("downloads a server that runs the sample with the variables of its host config", async () => {
    const files = await downloadedFiles(await visit((await startDemo()).url));
    const env = {
      SHOP_KEY: "sample-key",
      STAFF_LOGIN_CLIENT_ID: "sample-client",
      STAFF_LOGIN_CLIENT_SECRET: "sample-secret",
    };
    const [entry] = Object.values(JSON.parse(files["claude_desktop_config.json"]).mcpServers);
    expect(Object.keys(entry.env)).toEqual(expect.arrayContaining(Object.keys(env)));
    const { stdout } = await toolweft(["call", "manifest.json", "buy_tea"], { cwd: folderWith(files), env });
    expect(stdout).toContain("TEA-1001");
  });

  test("opens a dropped file while the sample is still loading", async () => {
    const page = await visit("about:blank");
    await page.route("**/setup.json", (route) => route.fulfill({ json: { documents: ["slow.yaml"] } }));
    await page.route("**/slow.yaml", () => {});
    await page.goto((await startDemo()).url);
    await page.getByText("Reading the description").waitFor();
    await dropFiles(page, { "notes.json": notes("http://127.0.0.1") });
    await heading(page, /^Notes$/);
  });

  test("reports a failed run, in the dark and at a phone's width", async () => {
    const page = await visit((await startDemo()).url, { ...PHONE, colorScheme: "dark" });
    const flow = flowIn(page);
    await flow.element.getByLabel("card").selectOption("expired");
    await flow.run();
    await flow.says(/^Failed after/);
    expect(await flow.steps()).toMatchObject({ checkout: "failed", order: "succeeded", pay: "failed", ship: null });
    expect(await flow.pane.innerText()).toMatch(/Failed at pay.*The card has expired.*These writes already happened/s);
    expect(await seriousViolations(page)).toEqual([]);
    await flow.open("pay");
    expect(await seriousViolations(page)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
  });

  test("opens a dropped description, calls its tool, and adds its workflow to the CLI's own export", async () => {
    const api = await loopback((response) => sendJson(response, ["Buy milk"], 200, CORS));
    const files = { "notes.json": notes(api.url), "reading.json": reading };
    const page = await visit((await startDemo()).url);
    await heading(page, "Tea Shop");
    await dropFiles(page, { "notes.json": files["notes.json"] });
    await page.getByText("list_notes").first().click();
    await page.getByRole("button", { name: "Call tool" }).click();
    await page.getByText("Buy milk").waitFor();
    // The sample has a scheme of the same name.
    expect(api.requests.map(({ headers }) => headers["x-key"])).toEqual([undefined]);

    await page.evaluate(() => document.querySelector("toolweft-api").setCredentials({ shopKey: "own-key" }));
    await dropFiles(page, { "reading.json": reading });
    await heading(page, /readAll/);
    await flowIn(page).run();
    await flowIn(page).says(/^Succeeded in/);
    expect(api.requests.at(-1).headers["x-key"]).toBe("own-key");

    const downloaded = await downloadedFiles(page);
    expect(Object.values(downloaded).join()).toContain("read_all");
    expect(downloaded).toEqual(await exportedFiles(folderWith(files), Object.keys(files)));
  });

  test("shows a broken file's line, and takes missing and mended files as they come", async () => {
    const page = await visit((await startDemo()).url);
    await heading(page, "Tea Shop");
    await dropFiles(page, { "broken.yaml": "openapi: 3.1.0\ninfo:\n  title: [A\npaths: {}\n" });
    await page
      .getByText(/broken\.yaml:\d/)
      .first()
      .waitFor();
    expect(await seriousViolations(page)).toEqual([]);

    await page.getByRole("button", { name: "go back to the sample" }).click();
    await heading(page, /buyTea/);
    const edited = readFileSync(inDemo("shop/arazzo.yaml"), "utf8").replace("workflowId: buyTea", "workflowId: myTea");
    await dropFiles(page, { "mine.yaml": edited });
    await heading(page, /myTea/);

    await dropFiles(page, { "reading.json": reading });
    await page
      .locator("toolweft-api")
      .getByText(/The source "notes" cannot be loaded/)
      .first()
      .waitFor();
    await dropFiles(page, { "notes.json": notes("http://127.0.0.1") });
    await heading(page, /readAll/);
  });

  test("opens a picked folder, with the files that its description refers to", async () => {
    const { paths, ...rest } = notes("http://127.0.0.1");
    const folder = folderWith({
      "api/notes.json": { ...rest, paths: { "/notes": { $ref: "paths/notes.json" } } },
      "api/paths/notes.json": paths["/notes"],
      "api/reading.json": reading,
      "api/LICENSE": "Terms: all: none",
      "api/node_modules/other/openapi.json": { ...rest, info: { title: "Other" } },
    });
    const page = await visit((await startDemo()).url);
    const choosing = page.waitForEvent("filechooser");
    await page.getByRole("button", { name: "Open a folder" }).click();
    await (await choosing).setFiles(join(folder, "api"));
    await heading(page, /readAll/);
    await heading(page, /^Notes$/);
    expect(await page.evaluate(() => document.querySelector("toolweft-api").state.problems)).toEqual([]);
  });
});
