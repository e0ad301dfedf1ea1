import { readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { parseManifest } from "@toolweft/manifest";
import { expect, it } from "vitest";
import { getMcpBudget, readApi } from "../src/index.ts";
import { loadDescription } from "../src/node.ts";
import { build, compile } from "./helpers.ts";

const folderOf = (name) => dirname(createRequire(import.meta.url).resolve(`${name}/package.json`));
const EXAMPLES = folderOf("@readme/oas-examples");
const examples = readdirSync(EXAMPLES, { recursive: true }).filter((file) =>
  /^\d\.\d.(json|yaml).[^/\\]+\.(json|yaml)$/.test(file),
);
const offline = { fetch: () => Promise.reject(new Error("offline")) };

function frozen(value) {
  if (typeof value === "object" && value !== null && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

function expectSound(description) {
  frozen(description.document);
  const { manifest, tools, resources, problems } = build(description);
  for (const { inputSchema } of tools) compile(inputSchema);
  const listed = new Set([...tools, ...resources].map(({ name }) => name));
  const leftOut = problems.filter(({ leftOut, code }) => leftOut && code !== "webhook");
  expect(listed.size + leftOut.length).toBe(readApi(description).operations.length);
  expect(JSON.stringify(build(description).manifest)).toBe(JSON.stringify(manifest));
  return manifest;
}

it.each(examples)("converts %s to a valid manifest of plain JSON, without changing it", async (file) => {
  const manifest = expectSound(await loadDescription(join(EXAMPLES, file), offline));
  expect(parseManifest(JSON.stringify(manifest))).toStrictEqual(manifest);
});

it("converts GitHub's description within its token budget", async () => {
  const manifest = expectSound(
    await loadDescription(join(folderOf("@octokit/openapi"), "generated/api.github.com.json")),
  );
  const { totalTools, estimatedTokens } = getMcpBudget(manifest);
  expect(totalTools).toBeGreaterThan(1000);
  expect(estimatedTokens / totalTools).toBeLessThan(165);
});
