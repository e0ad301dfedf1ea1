import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, extname, join } from "node:path";
import { build } from "esbuild";
import { expect } from "vitest";
import { flowIn } from "../../../test-support/flow.ts";
import { folderWith } from "../../../test-support/folders.ts";
import { loopback, sendJson } from "../../../test-support/loopback.ts";
import { fixture } from "../../toolweft/test/support.ts";

const TYPES = { ".js": "text/javascript", ".html": "text/html; charset=utf-8" };

/** Runs a manual page's first HTML and TypeScript examples in Chromium, with the package that `project` has. */
export async function expectWorkingExamples(visit, markdown, project, printed) {
  const blockOf = (language) => new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, "ms").exec(markdown)[1];
  const installed = dirname(createRequire(join(project, "index.js")).resolve("@toolweft/elements/package.json"));
  const site = folderWith({
    "tag.html": `<!doctype html>${blockOf("html")}`,
    "blank.html": "<!doctype html><body></body>",
  });
  cpSync(join(installed, "dist/browser"), join(site, "elements"), { recursive: true });
  cpSync(fixture("shop"), site, { recursive: true });
  const description = JSON.parse(readFileSync(join(site, "shop.json"), "utf8"));
  writeFileSync(join(site, "shop.json"), JSON.stringify({ ...description, servers: [{ url: "/api" }] }));
  const stdin = { contents: blockOf("ts"), loader: "ts", resolveDir: project };
  await build({
    stdin,
    outfile: join(site, "example.js"),
    bundle: true,
    format: "esm",
    tsconfigRaw: {},
    logLevel: "error",
  });

  const { url } = await loopback((response, request) => {
    const path = join(site, request.url);
    if (request.url === "/api/orders") return sendJson(response, { id: 5 }, 201);
    if (!existsSync(path)) return response.writeHead(404).end();
    response.writeHead(200, { "content-type": TYPES[extname(path)] ?? "text/plain" }).end(readFileSync(path));
  });

  const page = await visit(`${url}/tag.html`);
  await flowIn(page).run();
  await flowIn(page).says(/^Succeeded in/);
  expect(await flowIn(page).pane.innerText()).toContain('"id": 5');

  await page.goto(`${url}/blank.html`);
  const logged = page.waitForEvent("console", (message) => message.type() === "log");
  await page.evaluate('import("/example.js").then(() => {})');
  expect((await logged).text()).toMatch(printed);
  await page.getByText("create_order").first().waitFor();
}
