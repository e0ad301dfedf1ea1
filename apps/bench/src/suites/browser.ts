import { basename } from "node:path";
import type { Browser, Page } from "playwright-core";
import { launchChromium } from "../../../../test-support/launch-chromium.ts";
import { programPath } from "../../../../test-support/programs.ts";
import { browserSite } from "../browser-site.ts";
import { GITHUB, jsonAmong } from "../inputs.ts";
import { interleave, median, type Row, type Suite } from "../measure.ts";

/** From this length on, a browser reports a task as one that keeps the user waiting. */
const LONG_TASK_MS = 50;

const USABLE = [
  ["text", "Text to usable page", "parse"],
  ["fetched", "  from navigation", "fetch and parse"],
] as const;

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** In microseconds. */
  dur?: number;
}

/** `<toolweft-api>` in a cold page, against the browser's own `JSON.parse` of the description. */
export const browser: Suite = async function* ({ rounds, files }) {
  if (!programPath("chromium")) {
    console.log("Skipping the web components: the chromium program is not on the PATH.");
    return;
  }
  const chromium = await launchChromium();
  try {
    for (const file of [GITHUB, ...jsonAmong(files)]) {
      yield* rowsFor(file, chromium, rounds);
    }
  } finally {
    await chromium.close();
  }
};

async function* rowsFor(file: string, chromium: Browser, rounds: number): AsyncGenerator<Row> {
  const site = await browserSite(file);
  async function inPage(path: string, then?: (page: Page) => Promise<number>): Promise<number> {
    const page = await chromium.newPage();
    // The first navigation starts a renderer, which is no work of either page.
    await page.goto(site.url);
    await page.goto(site.url + path, { waitUntil: "load" });
    const elapsed = await page.evaluate<number>("elapsed");
    const figure = (await then?.(page)) ?? elapsed;
    await page.close();
    return figure;
  }
  try {
    for (const [path, title, peerName] of USABLE) {
      const figures = await interleave(rounds, async (contender) => ({ ms: await inPage(`/${path}/${contender}`) }));
      const measure = path === "text" ? `${title}: ${basename(file)}` : title;
      yield { measure, unit: "ms", peerName, target: file === GITHUB ? 1 / 5 : undefined, ...figures("ms") };
    }
    const longest: number[] = [];
    while (longest.length < rounds) longest.push(await inPage("/fetched/ours", (page) => longestTask(chromium, page)));
    const measure = "  longest task while typing in search";
    yield { measure, unit: "ms", ours: median(longest), peer: LONG_TASK_MS, peerName: "a long task", target: 1 };
  } finally {
    site.close();
  }
}

/** Typing starts as soon as the rows show, while their tokens are still being counted. */
async function longestTask(chromium: Browser, page: Page): Promise<number> {
  await page.evaluate(
    'within(document, ["toolweft-api", "toolweft-api-frame", "toolweft-explorer"]).querySelector("input").focus()',
  );
  await chromium.startTracing(page, { categories: ["devtools.timeline", "disabled-by-default-devtools.timeline"] });
  const query = "list repo issues";
  await page.keyboard.type(query, { delay: 60 });
  for (const _ of query) await page.keyboard.press("Backspace", { delay: 30 });
  const events: TraceEvent[] = JSON.parse(String(await chromium.stopTracing())).traceEvents;
  const main = events.find(({ name }) => name === "EventDispatch");
  const tasks = events.filter(({ name, pid, tid }) => name === "RunTask" && pid === main?.pid && tid === main.tid);
  if (tasks.length === 0) throw new Error("The trace holds no task of the page.");
  return Math.max(...tasks.map(({ dur = 0 }) => dur)) / 1000;
}
