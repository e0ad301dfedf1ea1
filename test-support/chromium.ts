import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, expect, onTestFinished } from "vitest";
import { launchChromium } from "./launch-chromium.ts";
import { loopback } from "./loopback.ts";
import { hasProgram } from "./programs.ts";

export const BROWSER_BUILD = fileURLToPath(new URL("../packages/elements/dist/browser", import.meta.url));
export const PHONE = { viewport: { width: 375, height: 740 }, hasTouch: true, isMobile: true };

const TYPES = { ".js": "text/javascript", ".json": "application/json", ".html": "text/html; charset=utf-8" };
const AXE = createRequire(import.meta.url).resolve("axe-core/axe.min.js");

export const hasChromium = () => hasProgram("chromium");

/**
 * Call it at the top of a test file, which then shares one browser. It gives a function that opens a URL in a fresh
 * context for one test. An uncaught error in the page fails that test.
 */
export function useChromium() {
  let launching: ReturnType<typeof launchChromium> | undefined;
  afterAll(async () => (await launching)?.close());
  return async (url, contextOptions = {}) => {
    launching ??= launchChromium();
    const context = await (await launching).newContext({ viewport: { width: 1200, height: 900 }, ...contextOptions });
    const page = await context.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.stack ?? error.message));
    onTestFinished(async () => {
      await context.close();
      expect(errors).toEqual([]);
    });
    await page.goto(url);
    return page;
  };
}

/**
 * A site for one test: at `/` a page with `body` and the elements' script tag, and `files` by path. What is no string
 * is sent as JSON. `answer`, which is as `loopback` takes it, gets every other request.
 */
export function siteWith(body, files = {}, answer = (response, _request, _earlier) => response.writeHead(404).end()) {
  const page = `<!doctype html><html lang="en"><title>Test</title><link rel="icon" href="data:,">
<meta name="viewport" content="width=device-width, initial-scale=1"><meta name="color-scheme" content="light dark">
<script type="module" src="/elements/toolweft-elements.js"></script><main><h1>Test</h1>${body}</main></html>`;
  return loopback((response, request, earlier) => {
    const path = new URL(request.url, "http://localhost").pathname.slice(1) || "index.html";
    const built = path.startsWith("elements/") && join(BROWSER_BUILD, path.slice("elements/".length));
    const content = built && existsSync(built) ? readFileSync(built, "utf8") : { "index.html": page, ...files }[path];
    if (content === undefined) return answer(response, request, earlier);
    response
      .writeHead(200, { "content-type": TYPES[extname(path)] ?? "text/plain" })
      .end(typeof content === "string" ? content : JSON.stringify(content, null, 2));
  });
}

/** What axe-core finds serious or critical in the page as it stands. */
export async function seriousViolations(page) {
  await page.evaluate(readFileSync(AXE, "utf8"));
  const { violations } = await page.evaluate("axe.run({ resultTypes: ['violations'] })");
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`));
}
