import { readFileSync } from "node:fs";
import { join } from "node:path";
import { downloaded, unzipped } from "../packages/elements/test/api/support.ts";
import { toolweft } from "../packages/toolweft/test/support.ts";

/** The page's `<toolweft-flow>`, as a visitor uses it. */
export function flowIn(page) {
  const element = page.locator("toolweft-flow");
  const press = (name) => element.getByRole("button", { name, exact: true }).click();
  return {
    element,
    pane: element.locator(".outcome"),
    run: () => press("Run"),
    cancel: () => press("Cancel"),
    open: (stepId) => element.locator(`[data-step="${stepId}"] > button`).click(),
    says: (words) => element.getByRole("status").getByText(words).waitFor(),
    /** Each drawn step's status, or null. */
    steps: () =>
      element
        .locator("[data-step]")
        .evaluateAll((nodes) => Object.fromEntries(nodes.map(({ dataset }) => [dataset.step, dataset.status ?? null]))),
  };
}

/** What is no string is dropped as JSON. */
export function dropFiles(page, files) {
  return page.evaluate((given) => {
    const dataTransfer = new DataTransfer();
    for (const [name, content] of Object.entries(given)) {
      dataTransfer.items.add(new File([typeof content === "string" ? content : JSON.stringify(content)], name));
    }
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, files);
}

export async function downloadedFiles(page) {
  const button = page.getByRole("button", { name: "Download MCP server" }).first();
  return unzipped((await downloaded(page, () => button.click())).bytes);
}

export async function exportedFiles(cwd, args) {
  const { code, stderr } = await toolweft(["export", ...args, "--out", "exported.zip"], { cwd });
  if (code !== 0) throw new Error(stderr);
  return unzipped(readFileSync(join(cwd, "exported.zip")));
}
