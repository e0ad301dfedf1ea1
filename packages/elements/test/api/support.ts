import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { strFromU8, unzipSync } from "fflate";
import { siteWith } from "../../../../test-support/chromium.ts";
import { sendJson } from "../../../../test-support/loopback.ts";

export * from "../../../../test-support/chromium.ts";
export * from "../../../../test-support/folders.ts";
export * from "../../../../test-support/loopback.ts";

const fixture = (name) => fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));
export const LIBRARY = readFileSync(fixture("library.yaml"), "utf8");
export const LENDING = readFileSync(fixture("lending.arazzo.yaml"), "utf8");
export const KEY = "shelf-key-5f1c9a";

export function answerAsLibrary(response, { url, headers }) {
  if (url === "/api/token") return sendJson(response, { access_token: "granted-token", token_type: "Bearer" });
  if (url === "/api/reference/genres") return sendJson(response, ["fiction"]);
  if (!headers["x-library-key"] && !headers.authorization) return sendJson(response, { error: "who?" }, 401);
  return sendJson(response, url === "/api/loans" ? { due: "2027-02-01" } : [{ id: 7, title: "Dune" }]);
}

/** A site with an API element and the library's documents, whose API is at `/api`. */
export async function librarySite(attributes = 'spec-url="library.yaml"', files = {}, answer = answerAsLibrary) {
  const all = { "library.yaml": LIBRARY, "lending.arazzo.yaml": LENDING, ...files };
  const site = await siteWith(`<toolweft-api ${attributes}></toolweft-api>`, all, answer);
  return { ...site, calls: () => site.requests.filter(({ url }) => url.startsWith("/api/")) };
}

/** Runs a function in the page, with the element as its first argument. */
export const withElement = (page, work, argument = undefined) => page.locator("toolweft-api").evaluate(work, argument);

export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const field = (page, name) => page.getByLabel(name, { exact: true });
export const goTo = (page, name) => page.getByRole("tab", { name }).click();
export const list = (page) => page.getByRole("list", { name: "Tools" });
export const names = (page) => list(page).locator(".name").allTextContents();
export const openRow = (page, name) => list(page).getByText(name, { exact: true }).click();
export const part = (page, name) => page.locator(".outcome", { has: page.getByRole("heading", { name }) });

export async function enter(page, values) {
  await goTo(page, "Credentials");
  for (const [label, value] of Object.entries(values)) await field(page, label).fill(value);
  await goTo(page, "Tools");
}

/** Fills in the form of the open row, submits it, and gives the text of the result. */
export async function call(page, values = {}) {
  for (const [label, value] of Object.entries(values)) await field(page, label).fill(value);
  await page.getByRole("button", { name: /^(Call tool|Run workflow|Read resource)$/ }).click();
  return part(page, "Result").innerText();
}

export function drop(page, files) {
  return page.locator("toolweft-api .card").evaluate((zone, texts) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of Object.entries(texts)) dataTransfer.items.add(new File([text], name));
    zone.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, files);
}

export async function downloaded(page, start) {
  const [download] = await Promise.all([page.waitForEvent("download"), start()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

export const unzipped = (bytes) =>
  Object.fromEntries(Object.entries(unzipSync(bytes)).map(([path, content]) => [path, strFromU8(content)]));
