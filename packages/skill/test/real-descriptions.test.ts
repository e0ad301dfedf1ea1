import { readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { buildMcpManifest } from "@toolweft/core";
import { loadDescription } from "@toolweft/core/node";
import { estimateTokens } from "@toolweft/manifest";
import { createMcpRuntime } from "@toolweft/runtime";
import { expect, it } from "vitest";
import { skillFiles } from "../src/index.ts";
import { codeBlocks, expectValid, referencesOf } from "./helpers.ts";

const folderOf = (name) => dirname(createRequire(import.meta.url).resolve(`${name}/package.json`));
const EXAMPLES = folderOf("@readme/oas-examples");
const examples = readdirSync(EXAMPLES, { recursive: true }).filter((file) => /^\d\.\d.json.[^/\\]+\.json$/.test(file));
const offline = { fetch: () => Promise.reject(new Error("offline")) };

it.each(examples)("writes a valid skill for %s, the same each time", async (file) => {
  const description = await loadDescription(join(EXAMPLES, file), offline);
  for (const options of [{}, { via: "mcp", responseFields: "all", references: { perOperation: true } }]) {
    const files = skillFiles(description, options);
    await expectValid(files);
    expect([...skillFiles(description, options)]).toEqual([...files]);
  }
});

it("writes GitHub's skill in files that are short enough to read, and few enough to serve", async () => {
  const files = skillFiles(await loadDescription(join(folderOf("@octokit/openapi"), "generated/api.github.com.json")));
  await expectValid(files);
  expect([...files].filter(([, text]) => estimateTokens(text) > 8000).map(([path]) => path)).toEqual([]);
  expect(files.size).toBeLessThan(512);
});

it("shows tool calls that the runtime takes, for each of Petstore's tools", async () => {
  const description = await loadDescription(join(EXAMPLES, "3.0/json/petstore.json"));
  const manifest = buildMcpManifest(description);
  const runtime = createMcpRuntime(manifest);
  const calls = codeBlocks(referencesOf(description, { via: "mcp" }), "json").map((text) => JSON.parse(text));
  expect(calls.map(({ name }) => name).sort()).toEqual(manifest.tools.map(({ name }) => name).sort());
  for (const call of calls) await runtime.previewCall(call.name, call.arguments);
});
