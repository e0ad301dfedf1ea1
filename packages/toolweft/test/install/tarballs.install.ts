import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { transform } from "esbuild";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { useChromium } from "../../../../test-support/chromium.ts";
import { expectWorkingExamples } from "../../../elements/test/examples.ts";
import { fixture, folderWith } from "../support.ts";
import { expectWorkingCommand, npmInstall, ROOT, run, shopApi, toLoopback } from "./support.ts";

const packages = readdirSync(join(ROOT, "packages"))
  .map((folder) => join(ROOT, "packages", folder, "package.json"))
  .filter(existsSync)
  .map((file) => JSON.parse(readFileSync(file, "utf8")))
  .filter((description) => !description.private);

const visit = useChromium();
const tarballs = mkdtempSync(join(tmpdir(), "toolweft-tarballs-"));
const tarballOf = ({ name, version }) => join(tarballs, `${name.replace("@", "").replace("/", "-")}-${version}.tgz`);
const specs = Object.fromEntries(packages.map((description) => [description.name, `file:${tarballOf(description)}`]));

beforeAll(() => run(ROOT, "npm", ["run", "tarballs", "--", "--pack-destination", tarballs]));
afterAll(() => rmSync(tarballs, { recursive: true }));

/** Nested, so that a package finds only what it declares. The overrides keep our packages from being looked up. */
function install(folder, names) {
  const dependencies = Object.fromEntries(names.map((name) => [name, specs[name] ?? "*"]));
  writeFileSync(join(folder, "package.json"), JSON.stringify({ type: "module", dependencies, overrides: specs }));
  return npmInstall(folder, "--install-strategy=nested");
}

const packagesImportedBy = (code) => [...code.matchAll(/ from "((?:@[\w.-]+\/)?[\w-]+)["/]/g)].map(([, name]) => name);

describe.each(packages)("$name", (description) => {
  const { name, exports, bin } = description;
  const check = (program, ...args) =>
    run(ROOT, join(ROOT, "node_modules/.bin", program), [...args, tarballOf(description)]);

  test("is clean for publint and attw", async () => {
    const [publint, attw] = await Promise.all([
      check("publint", "run", "--strict"),
      check("attw", "--profile=esm-only", "--format=json"),
    ]);
    expect(publint).toContain("All good");
    expect(JSON.parse(attw).analysis.types).toEqual({ kind: "included" });
  });

  test("installs with its own dependencies alone, and runs its README's example", async () => {
    const folder = folderWith();
    await install(folder, [name]);
    const entries = Object.keys(exports).filter((entry) => !entry.endsWith(".json"));
    const imports = entries.map((entry) => `import "${name}${entry.slice(1)}";`).join("");
    await run(folder, process.execPath, ["--input-type=module", "--eval", imports]);
    if (bin) await expectWorkingCommand(folder);

    const readme = readFileSync(join(folder, "node_modules", name, "README.md"), "utf8");
    const example = /^```ts\n(.*?)^```/ms.exec(readme)?.[1];
    expect(packagesImportedBy(example ?? "")).toContain(name);
    if (example.includes("document."))
      return expectWorkingExamples(visit, readme, folder, /^shop: 2 tools, \d+ files$/);
    if (packagesImportedBy(example).some((other) => other !== name)) await install(folder, packagesImportedBy(example));

    const api = await shopApi();
    cpSync(fixture("shop"), folder, { recursive: true });
    cpSync(fixture("shop/shop.json"), join(folder, "openapi.yaml"));
    cpSync(join(ROOT, "packages/typespec/example/main.tsp"), join(folder, "main.tsp"));
    writeFileSync(join(folder, "loopback.js"), toLoopback(api.url));
    writeFileSync(join(folder, "example.js"), (await transform(example, { loader: "ts" })).code);
    const env = { API_BASE_URL: api.url };
    const printed = await run(folder, process.execPath, ["--import", "./loopback.js", "example.js"], env);
    expect(printed).not.toMatch(/failure|isError: true/);
  });
});
