import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { ROOT } from "./install/support.ts";

/** What each package may import, besides manifest. */
const MAY_IMPORT = {
  manifest: [],
  core: [],
  runtime: [],
  arazzo: [],
  server: ["runtime"],
  skill: ["core", "runtime", "arazzo"],
  project: ["core", "runtime", "arazzo", "server"],
  typespec: ["core", "runtime", "project", "skill"],
  temporal: ["arazzo", "runtime"],
  elements: ["core", "runtime", "arazzo", "skill", "project"],
  toolweft: ["core", "runtime", "arazzo", "server", "skill", "project", "typespec", "temporal"],
};

const IMPORT = /(?:^(?:import|export|\})[^"\n]*? from |^import |\bimport\()"([^"]+)"/gm;

/** The folders of the other packages that a package's source imports, by name or by path. */
function importsOf(name) {
  const source = join(ROOT, "packages", name, "src");
  const files = readdirSync(source, { recursive: true }).filter((file) => /(?<!\.test)\.ts$/.test(file));
  const targets = files.flatMap((file) =>
    Array.from(readFileSync(join(source, file), "utf8").matchAll(IMPORT), ([, fileName]) =>
      fileName.startsWith(".")
        ? /packages[\\/](\w+)/.exec(join(source, file, "..", fileName).slice(ROOT.length))?.[1]
        : /^(?:@toolweft\/|(?=toolweft$))(\w+)/.exec(fileName)?.[1],
    ),
  );
  return [...new Set(targets)].filter((target) => target && target !== name);
}

test.each(readdirSync(join(ROOT, "packages")))("%s imports only in the design's direction", (name) => {
  const allowed = ["manifest", ...MAY_IMPORT[name]];
  const found = importsOf(name);
  expect(found.includes("manifest")).toBe(name !== "manifest");
  expect(found.filter((target) => !allowed.includes(target))).toEqual([]);
});

test.each(["manifest", "core", "runtime", "arazzo", "skill", "project"])("%s bundles for a browser", async (name) => {
  const entryPoints = [join(ROOT, "packages", name, "dist/index.js")];
  const options = {
    bundle: true,
    platform: "browser",
    format: "esm",
    write: false,
    metafile: true,
    logLevel: "silent",
  };
  const { metafile } = await build({ entryPoints, ...options });
  expect(Object.values(metafile.outputs).flatMap(({ imports }) => imports)).toEqual([]);
});
