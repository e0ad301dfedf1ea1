import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import {
  BROWSER_BUILD,
  call,
  drop,
  field,
  goTo,
  hasChromium,
  LENDING,
  LIBRARY,
  librarySite,
  list,
  names,
  openRow,
  PHONE,
  part,
  seriousViolations,
  useChromium,
  withElement,
} from "./support.ts";

const visit = useChromium();

const MANY = {
  openapi: "3.1.0",
  paths: Object.fromEntries(
    Array.from({ length: 1200 }, (_, n) => [
      `/things/${n}`,
      { get: { operationId: `getThing${n}`, summary: n === 700 ? "The rarest café" : "A thing" } },
    ]),
  ),
};

describe.skipIf(!hasChromium())("the interface", () => {
  test("the first script, with all that it imports, is under 150 kB gzipped", async () => {
    const site = await librarySite("");
    const page = await visit(site.url);
    await page.getByText("Open an API description").waitFor();
    const scripts = site.requests.map(({ url }) => url).filter((url) => url.endsWith(".js"));
    const sizes = scripts.map(
      (url) => gzipSync(readFileSync(join(BROWSER_BUILD, url.replace("/elements", "")))).length,
    );
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(150_000);
  });

  test("of 1,200 rows only those in sight are drawn, and the keyboard reaches and calls any", async () => {
    const site = await librarySite('spec-url="many.json"', { "many.json": MANY });
    const page = await visit(site.url);
    const focused = () => list(page).locator("li:focus-within .name").innerText();
    await field(page, "Search tools").press("ArrowDown");
    expect(await focused()).toBe("get_thing0");
    await page.keyboard.press("End");
    await page.keyboard.press("ArrowUp");
    expect(await focused()).toBe("get_thing1198");
    await expect.poll(() => names(page)).toContain("get_thing1190");
    expect((await names(page)).length).toBeLessThan(50);
    await page.keyboard.press("Shift+Tab");
    await page.keyboard.press("Space");
    await page.getByText("1,199 of 1,200 selected").waitFor();

    await field(page, "Search tools").fill("CAFE rare");
    expect(await names(page)).toEqual(["get_thing700"]);
    for (const key of ["ArrowDown", "Enter", "Tab", "Tab", "Tab", "Enter"]) await page.keyboard.press(key);
    await part(page, "Result").waitFor();
    expect(site.routes().at(-1)).toBe("GET /things/700");

    await page.getByRole("tab", { name: "Tools" }).press("ArrowLeft");
    expect(await page.locator("[role=tab][aria-selected=true]:focus").innerText()).toContain("Export");
  });

  test("a long form keeps its button in sight, and a phone has the tabs in one row", async () => {
    const parameters = Array.from({ length: 30 }, (_, n) => ({ name: `p${n}`, in: "query", required: true }));
    const long = { openapi: "3.1.0", paths: { "/long": { get: { operationId: "long", parameters } } } };
    const page = await visit((await librarySite('spec-url="long.json"', { "long.json": long })).url);
    await openRow(page, "long");
    const { y, height } = await page.getByRole("button", { name: "Call tool" }).boundingBox();
    expect(y + height).toBeLessThan(page.viewportSize().height);
    await page.setViewportSize(PHONE.viewport);
    const tops = await page.getByRole("tab").evaluateAll((tabs) => tabs.map((tab) => tab.offsetTop));
    expect(new Set(tops).size).toBe(1);
  });

  test("it fills a flex container, and takes none of its text styles", async () => {
    const page = await visit((await librarySite()).url);
    const width = () => withElement(page, (api) => api.offsetWidth);
    await list(page).waitFor();
    const before = await width();
    await page.addStyleTag({ content: "main { display: flex; flex-wrap: wrap; text-transform: uppercase }" });
    expect(await width()).toBe(before);
    expect(await page.getByRole("heading", { level: 2 }).innerText()).toBe("City Library");
  });

  test("the theme follows the system, its attribute and the page's properties", async () => {
    const page = await visit((await librarySite()).url, { colorScheme: "dark" });
    await list(page).waitFor();
    const background = () =>
      page.locator("toolweft-api .card").evaluate((card) => getComputedStyle(card).backgroundColor);
    expect(await background()).toBe("rgb(20, 22, 27)");
    await withElement(page, (api) => api.setAttribute("theme", "light"));
    expect(await background()).toBe("rgb(255, 255, 255)");
    await page.evaluate(() => document.body.style.setProperty("--toolweft-background", "rgb(1, 2, 3)"));
    expect(await background()).toBe("rgb(1, 2, 3)");
  });

  test.each([
    ["light", { colorScheme: "light" }],
    ["dark, on a phone", { colorScheme: "dark", ...PHONE }],
  ])("axe-core finds nothing serious and nothing overflows: %s", async (_, context) => {
    const page = await visit((await librarySite("")).url, context);
    const check = async () => {
      expect(await seriousViolations(page)).toEqual([]);
      const cut = await page
        .locator("html, toolweft-api .card, .detail, [role=tablist]")
        .evaluateAll((all) => all.filter((one) => one.scrollWidth > one.clientWidth).length);
      expect(cut).toBe(0);
    };
    await page.getByText("Open an API description").waitFor();
    await check();
    await drop(page, { "a.yaml": "a: [" });
    await page.getByRole("alert").waitFor();
    await check();
    await drop(page, { "library.yaml": LIBRARY, "lending.yaml": LENDING.replace("lendBook", "nope") });
    await page.getByText("≈").waitFor();
    await check();
    await openRow(page, "add_book");
    await page.getByRole("button", { name: "Add an item" }).click();
    await call(page, { title: "Dune" });
    await check();
    for (const tab of ["Credentials", "Left out", "Problems", "Export"]) {
      await goTo(page, tab);
      if (tab === "Export") await field(page, "Host").waitFor();
      await check();
    }
  });
});
