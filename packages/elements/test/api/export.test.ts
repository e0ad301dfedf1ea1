import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { toolweft } from "../../../toolweft/test/support.ts";
import {
  downloaded,
  drop,
  enter,
  field,
  folderWith,
  goTo,
  hasChromium,
  LENDING,
  LIBRARY,
  librarySite,
  list,
  press,
  unzipped,
  useChromium,
  withElement,
} from "./support.ts";

const visit = useChromium();

const FILES = { "library.yaml": LIBRARY, "lending.arazzo.yaml": LENDING };

async function exportedByCli(...args) {
  const cwd = folderWith(FILES);
  expect(await toolweft(["export", ...args, "--out", "out.zip"], { cwd })).toMatchObject({ code: 0 });
  return unzipped(readFileSync(join(cwd, "out.zip")));
}

describe.skipIf(!hasChromium())("exports", () => {
  test("the zip of dropped files equals the CLI's, for all and for a selection", async () => {
    const page = await visit((await librarySite('server-name="town-library"')).url);
    const inputs = [...Object.keys(FILES), "--server-name", "town-library"];
    await drop(page, FILES);
    const all = await downloaded(page, () => press(page, "Download MCP server"));
    expect(all.name).toBe("town-library-mcp.zip");
    expect(unzipped(all.bytes)).toEqual(await exportedByCli(...inputs));

    await field(page, "Select all").uncheck();
    for (const name of ["borrow_by_title", "get_book"]) await field(page, `Select ${name}`).check();
    const some = await downloaded(page, () => press(page, "Download MCP server"));
    expect(unzipped(some.bytes)).toEqual(await exportedByCli(...inputs, "--include", "get_book"));
  });

  test("the methods take the builder's options, and store the base URL", async () => {
    const site = await librarySite('spec-url="library.yaml" base-url="/v2" mcp="false"');
    const page = await visit(site.url);
    await list(page).waitFor();
    expect(await page.getByText(/Download|Export/).count()).toBe(0);
    await withElement(page, (api) => Object.assign(api, { mcp: "false" }).updateComplete);
    expect(await page.getByText(/Download|Export/).count()).toBe(0);

    const options = { readOnly: true, prefix: "city" };
    const files = await exportedByCli(
      `${site.url}/library.yaml`,
      "--read-only",
      "--prefix",
      "city",
      "--base-url",
      `${site.url}/v2`,
    );
    const server = await withElement(page, (api, given) => api.generateMcpServer(given), options);
    expect(server).toEqual({
      manifest: JSON.parse(files["manifest.json"]),
      files,
      budget: await withElement(page, (api, given) => api.getMcpBudget(given), options),
      hostConfig: expect.objectContaining({ text: files["claude_desktop_config.json"] }),
      problems: expect.arrayContaining([expect.objectContaining({ leftOut: "POST /books", line: expect.any(Number) })]),
    });
    expect(server.budget).toMatchObject({ totalTools: 2, consequentialCount: 0 });
    const zip = await downloaded(page, () => withElement(page, (api, given) => api.downloadMcpServer(given), options));
    expect([zip.name, unzipped(zip.bytes)]).toEqual(["city_library-mcp.zip", files]);
    await expect(withElement(page, (api) => api.getMcpBudget({ exclude: "nope" }))).rejects.toThrow(
      "matches no operation",
    );
  });

  test("the budget names the costliest tools, and it, the skill and the methods follow the selection", async () => {
    const page = await visit((await librarySite()).url);
    const costliest = page.locator(".costliest button");
    const total = async () => Number((await page.locator(".figures dd").first().innerText()).replace(/\D/g, ""));
    expect(await costliest.first().innerText()).toBe("add_book");
    const before = await total();
    await field(page, "Keep add_book").click();
    expect(await costliest.first().innerText()).toBe("upload_cover");
    expect(await field(page, "Select add_book").isChecked()).toBe(false);
    expect(await total()).toBeLessThan(before);
    expect(await withElement(page, (api) => api.getMcpBudget({ descriptionChars: 300 }))).toMatchObject({
      estimatedTokens: await total(),
      totalTools: 5,
    });

    await goTo(page, "Export");
    const skill = await downloaded(page, () => press(page, "Download skill"));
    const texts = unzipped(skill.bytes);
    expect([skill.name, texts["city-library/SKILL.md"]]).toEqual([
      "city-library-skill.zip",
      expect.stringContaining("name: city-library"),
    ]);
    expect(Object.values(texts).join()).toContain("Get one book");
    expect(Object.values(texts).join()).not.toContain("Add a book");

    await field(page, "Host").selectOption("Codex");
    await page.getByText("[mcp_servers.city_library]").waitFor();
    const config = await downloaded(page, () => press(page, "Download config"));
    expect([config.name, String(config.bytes)]).toEqual([
      "config.toml",
      expect.stringContaining("[mcp_servers.city_library]"),
    ]);
  });

  test("the host config is the server's own, once a base URL is entered", async () => {
    const page = await visit((await librarySite("")).url);
    await drop(page, FILES);
    await goTo(page, "Export");
    expect(await field(page, "Host config").innerText()).toContain("API_BASE_URL");
    await enter(page, { "Base URL": "http://127.0.0.1/v2" });
    await goTo(page, "Export");
    const { files } = await withElement(page, (api) => api.generateMcpServer());
    const config = await downloaded(page, () => press(page, "Download config"));
    expect(String(config.bytes)).toBe(files["claude_desktop_config.json"]);
    expect(String(config.bytes)).not.toContain("API_BASE_URL");
  });

  test("a manifest opens as it is, and exports the same server", async () => {
    const files = await exportedByCli("library.yaml");
    const page = await visit((await librarySite("")).url);
    await drop(page, { "manifest.json": files["manifest.json"] });
    expect((await withElement(page, (api) => api.generateMcpServer())).files).toEqual(files);
    await expect(withElement(page, (api) => api.generateMcpServer({ readOnly: true }))).rejects.toThrow(
      "readOnly cannot apply",
    );
  });
});
