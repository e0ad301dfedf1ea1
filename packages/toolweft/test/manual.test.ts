import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { transformSync } from "esbuild";
import { expect, onTestFinished, test } from "vitest";
import { startTemporal } from "../../../test-support/temporal.ts";
import { compileStrictly, STRICT_PROJECT } from "../../../test-support/typescript.ts";
import { ROOT, run, shopApi, toLoopback } from "./install/support.ts";
import { describeApi, fixture, folderWith, hasProgram, parameter, string, toolweft } from "./support.ts";

const packages = readdirSync(join(ROOT, "packages"));
const pages = [
  "README.md",
  ...readdirSync(join(ROOT, "docs")).flatMap((name) => (name.endsWith(".md") ? `docs/${name}` : [])),
  ...packages.map((name) => `packages/${name}/README.md`),
];
const textOf = (page) => readFileSync(join(ROOT, page), "utf8");
const blocksOf = (page, language) =>
  Array.from(textOf(page).matchAll(new RegExp(`^ *\`\`\`${language}\\n(.*?)^ *\`\`\``, "gms")), ([, code]) => code);
const proseOf = (page) => textOf(page).replace(/^ *```.*?^ *```/gms, "");

// An example that another imports names its file in its first line.
const examples = pages.flatMap((page) =>
  blocksOf(page, "ts").map((code, index) => ({
    code,
    name: /^\/\/ (\w+)\.ts\n/.exec(code)?.[1] ?? `${page.replace(/\W/g, "-")}-${index + 1}`,
  })),
);

/** A reader's project, with the built packages and the files that the examples name. */
async function readersProject() {
  const tsconfig = structuredClone(STRICT_PROJECT["tsconfig.json"]);
  Object.assign(tsconfig.compilerOptions, { types: ["node"], noUnusedLocals: false });
  const issues = { tags: ["issues"], parameters: [parameter("path", "owner", string)] };
  const folder = folderWith({
    ...STRICT_PROJECT,
    ...Object.fromEntries(examples.map(({ name, code }) => [`${name}.ts`, code])),
    "tsconfig.json": tsconfig,
    "github.json": describeApi({ "GET /{owner}/issues": issues }),
  });
  for (const name of ["shop", "manual"]) cpSync(fixture(name), folder, { recursive: true });
  cpSync(join(ROOT, "packages/typespec/example/main.tsp"), join(folder, "main.tsp"));

  const links = {
    ...Object.fromEntries(
      packages.map((name) => [name === "toolweft" ? name : `@toolweft/${name}`, `packages/${name}`]),
    ),
    "@types/node": "node_modules/@types/node",
  };
  for (const name of [
    "@modelcontextprotocol/server",
    "zod",
    "@typespec/compiler",
    "@typespec/http",
    "@typespec/openapi",
  ]) {
    links[name] = ["server", "typespec"]
      .map((at) => `packages/${at}/node_modules/${name}`)
      .find((path) => existsSync(join(ROOT, path)));
  }
  for (const [name, target] of Object.entries(links)) {
    mkdirSync(dirname(join(folder, "node_modules", name)), { recursive: true });
    symlinkSync(join(ROOT, target), join(folder, "node_modules", name), "junction");
  }
  await toolweft(["types", "adopt.arazzo.yaml", "--out", "generated"], { cwd: folder });
  await toolweft(["build", "shop.arazzo.yaml", "--out", "manifest.json"], { cwd: folder });
  return folder;
}

test("the examples compile", async () => {
  expect(examples.length).toBeGreaterThan(packages.length);
  expect(await compileStrictly(await readersProject())).toBe("");
}, 180_000);

test.runIf(hasProgram("temporal"))(
  "the examples run",
  async () => {
    const [folder, api, temporal] = await Promise.all([readersProject(), shopApi(), startTemporal()]);
    onTestFinished(temporal.stop);
    writeFileSync(join(folder, "loopback.js"), toLoopback(api.url));
    const sources = [
      ...readdirSync(folder),
      ...readdirSync(join(folder, "generated")).map((name) => `generated/${name}`),
    ];
    for (const path of sources.filter((name) => name.endsWith(".ts")).map((name) => join(folder, name))) {
      const code = readFileSync(path, "utf8").replaceAll("127.0.0.1:7233", temporal.address);
      writeFileSync(path.replace(/ts$/, "js"), transformSync(code, { loader: "ts" }).code);
    }
    // Those that need a page run in the elements' own tests.
    for (const { name } of examples.filter(({ code }) => !code.includes("document."))) {
      const program = `import "./loopback.js"; await import("./${name}.js"); process.exit();`;
      const printed = await run(folder, process.execPath, ["--input-type=module", "--eval", program]);
      expect(printed, name).not.toMatch(/failure|isError: true/);
    }
  },
  180_000,
);

test("every link leads to a file, and to a heading that it has", () => {
  const anchorOf = (heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-");
  const anchorsOf = (page) => Array.from(proseOf(page).matchAll(/^#+ (.*)/gm), ([, heading]) => anchorOf(heading));
  const dead = pages.flatMap((page) =>
    Array.from(
      proseOf(page)
        .replace(/`[^`]*`/g, "x")
        .matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g),
    ).flatMap(([link, path, anchor]) => {
      const target = path ? join(dirname(page), path) : page;
      return existsSync(join(ROOT, target)) && (!anchor || anchorsOf(target).includes(anchor))
        ? []
        : `${page}: ${link}`;
    }),
  );
  expect(dead).toEqual([]);
});

test("every command line uses flags that its command has, and every flag is in the manual", async () => {
  const commands = Array.from(
    (await toolweft(["--help"])).stdout.matchAll(/^ {2}(\w+) \[options\]/gm),
    ([, name]) => name,
  );
  const flagsIn = (text) => text.match(/(?<![\w-])--[a-z][a-z-]*/g) ?? [];
  const flagsOf = new Map();
  for (const name of commands) flagsOf.set(name, flagsIn((await toolweft([name, "--help"])).stdout));

  const lines = pages
    .flatMap((page) => blocksOf(page, "sh"))
    .flatMap((block) => block.replaceAll("\\\n", "").split("\n"));
  const used = lines.flatMap((line) => {
    const [, name, rest] = /(?:^| )toolweft ([a-z]+) ([^#|]*)/.exec(line) ?? [];
    return name ? flagsIn(rest.replace(/'[^']*'|"[^"]*"/g, "")).map((flag) => [name, flag]) : [];
  });
  expect(used.length).toBeGreaterThan(20);
  expect(used.filter(([name, flag]) => !flagsOf.get(name)?.includes(flag))).toEqual([]);

  // A curation option's flag is its name in kebab case.
  const options = textOf("docs/curation.md").replace(
    /`(\w+)[`:]/g,
    (_, name) => ` --${name.replace(/[A-Z]/g, "-$&").toLowerCase()} `,
  );
  const documented = new Set([...pages.map(textOf), options].flatMap(flagsIn));
  expect([...new Set([...flagsOf.values()].flat())].filter((flag) => !documented.has(flag))).toEqual([]);
});
