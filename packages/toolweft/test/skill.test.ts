import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { describeApi, folderWith, parameter, serve, toolweft } from "./support.ts";

const PETS = describeApi({
  "GET /pets/{id}": { operationId: "getPet", tags: ["pets"], parameters: [parameter("path", "id")] },
  "GET /old": { operationId: "old", tags: ["old"], deprecated: true },
});
const setUp = (files = {}) => {
  const cwd = folderWith({ "api.json": PETS, ...files });
  return {
    cwd,
    skill: (...flags) =>
      toolweft(["skill", "api.json", "--out", "skills/pet-shop", ...flags], { cwd, env: { API_KEY: "hidden-secret" } }),
    read: (path) => readFileSync(join(cwd, "skills/pet-shop", path), "utf8"),
  };
};

it("writes a skill that is named after its folder, with the given texts and server", async () => {
  const { skill, read } = setUp({ "intro.md": "Our *own* words.\n" });
  expect(await skill("--intro", "intro.md", "--base-url", "http://127.0.0.1:9")).toMatchObject({ code: 0, stdout: "" });
  expect(read("SKILL.md")).toMatch(/^---\nname: pet-shop\n.*Our \*own\* words\./s);
  expect(read("references/pets.md")).toContain("curl 'http://127.0.0.1:9/pets/ID'");
  expect(read("SKILL.md") + read("references/pets.md")).not.toContain("hidden-secret");
});

it("checks a folder, and removes what it no longer writes", async () => {
  const { cwd, skill } = setUp();
  await skill("--include-deprecated");
  expect((await skill("--include-deprecated", "--check")).code).toBe(0);
  expect(await skill("--check")).toMatchObject({ code: 1, stderr: expect.stringContaining("references/old.md") });
  await skill();
  expect(existsSync(join(cwd, "skills/pet-shop/references/old.md"))).toBe(false);
  expect((await skill("--check")).code).toBe(0);
});

it("keeps another's SKILL.md unless forced", async () => {
  const { skill, read } = setUp({ "skills/pet-shop/SKILL.md": "mine" });
  expect(await skill()).toMatchObject({ code: 1, stderr: expect.stringContaining("--force") });
  expect(read("SKILL.md")).toBe("mine");
  expect((await skill("--force")).code).toBe(0);
});

it("warns of a name that is not the folder's, and refuses an invalid one", async () => {
  const { skill } = setUp();
  expect(await skill("--name", "zoo")).toMatchObject({ code: 0, stderr: expect.stringContaining("rename it to zoo") });
  expect(await skill("--name", "Zoo!")).toMatchObject({ code: 1, stderr: expect.stringContaining('Try "zoo"') });
});

it("takes an empty --out for wrong usage", async () => {
  expect(await setUp().skill("--out", "")).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/--out.*is empty/),
  });
});

it("asks for the description when it is given a manifest", async () => {
  const { cwd, skill } = setUp();
  writeFileSync(join(cwd, "api.json"), (await toolweft(["build", "api.json"], { cwd })).stdout);
  expect(await skill()).toMatchObject({ code: 2, stderr: expect.stringContaining("Give the description") });
});

it("serves the skill over MCP, with calls to the server's own tools", async () => {
  const { client } = await serve(["api.json", "--skill"], setUp());
  expect(client.getServerCapabilities().extensions).toHaveProperty(["io.modelcontextprotocol/skills"]);
  const anything = { "~standard": { version: 1, vendor: "tests", validate: (value) => ({ value }) } };
  const { skills } = await client.request({ method: "skills/list", params: {} }, anything);
  expect(skills).toMatchObject([{ uri: "skill://things/SKILL.md", frontmatter: { name: "things" } }]);
  const { contents } = await client.readResource({ uri: "skill://things/references/pets.md" });
  expect(contents[0].text).toContain('{"name":"get_pet","arguments":{"id":"ID"}}');
  expect((await client.listTools()).tools.map(({ name }) => name)).toContain("get_pet");
  expect((await client.listResources()).resources.map(({ uri }) => uri)).toEqual(["skill://things/SKILL.md"]);
});

it("does not serve a skill that is past MCP's limits", async () => {
  const routes = Array.from({ length: 520 }, (_, index) => [`GET /things/${index}`, { tags: [`tag${index}`] }]);
  const { cwd } = setUp({ "api.json": describeApi(Object.fromEntries(routes)) });
  const result = await toolweft(["serve", "api.json", "--skill"], { cwd });
  expect(result).toMatchObject({ code: 1, stderr: expect.stringContaining("at most 512 files") });
});
