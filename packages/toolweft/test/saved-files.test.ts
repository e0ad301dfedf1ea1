import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildMcpManifest, createMcpRuntime, parseArazzo, parseDescription } from "toolweft";
import { expect, test } from "vitest";
import { folderWith, oneOperation, parameter, textOf, toolweft } from "./support.ts";

const api = oneOperation("GET /x", { parameters: [parameter("query", "size", { type: "string", enum: ["très"] })] });

test.each([
  ["latin1", api, ["build", "saved"]],
  ["utf16le", api, ["build", "saved"]],
  ["latin1", { size: "très" }, ["call", "api", "act", "@saved", "--dry-run"]],
  ["latin1", { serverName: "très" }, ["build", "api", "--config", "saved"]],
  ["latin1", { overlay: "1.0.0", info: { title: "très" }, actions: [] }, ["build", "api", "--overlay", "saved"]],
])("a file in %s is refused, and not misread (%#)", async (encoding, content, args) => {
  const cwd = folderWith({ api });
  writeFileSync(join(cwd, "saved"), JSON.stringify(content), encoding);
  expect(await toolweft(args, { cwd })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("saved: It is not UTF-8"),
  });
});

test.each([
  ["```yaml\nopenapi: 3.1.0\n```\n", 1, "Markdown code fence"],
  ["openapi:\u00a03.1.0\ninfo:\n  title: T\n", 1, "no-break space"],
  ['// Saved today\n{"openapi": "3.1.0"}', 1, "allows no comment"],
  ['{"openapi": "3.1.0",\n}', 2, "comma comes before the closing bracket"],
  ['{"openapi": "3.1.0",\n"x-a": NaN}', 2, "no number NaN"],
])("the slip in %j is named", async (text, line, cause) => {
  await expect(parseDescription(text)).rejects.toMatchObject({
    problem: { line, message: expect.stringContaining(cause) },
  });
  if (!text.includes("{")) expect(() => parseArazzo(text)).toThrow(cause);
});

test("an accent that follows its letter means the enum's own value", async () => {
  const { url } = await createMcpRuntime(buildMcpManifest(api)).previewCall("act", { size: "très".normalize("NFD") });
  expect(url).toMatch(/size=tr%C3%A8s$/);
});

test("a schema that an edit has damaged is an error of its tool", async () => {
  const manifest = structuredClone(buildMcpManifest(api));
  manifest.tools[0].inputSchema.properties.size.type = "String";
  const runtime = createMcpRuntime(manifest, { fetch: async () => new Response() });
  expect(textOf(await runtime.callTool("act", { size: "très" }))).toContain("schema is damaged");
});
