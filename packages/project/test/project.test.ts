import { buildMcpManifest } from "@toolweft/core";
import { baseUrlsFromEnv, credentialsFromEnv } from "@toolweft/runtime";
import { build } from "esbuild";
import { strFromU8, unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { oneOperation, securedBy } from "../../../test-support/descriptions.ts";
import { serverVariables, writeMcpBundle, writeMcpProject, zipFiles } from "../src/index.ts";

const manifestOf = (rest = {}) => buildMcpManifest(oneOperation("GET /things", {}, rest));
const CODE = ["runtime.js", "server.ts"];

describe("a project", () => {
  test("has the same code for every API, and the workflow runtime only with workflows", () => {
    const plain = writeMcpProject(manifestOf());
    const other = manifestOf({ info: { title: "Others", version: "2" } });
    const withWorkflow = writeMcpProject({ ...other, workflows: [{ name: "flow" }] });

    const always = [...CODE, "README.md", "claude_desktop_config.json", "manifest.json", "package.json"];
    expect(Object.keys(plain).sort()).toEqual(always.sort());
    expect(Object.keys(withWorkflow).sort()).toEqual([...always, "workflow-runtime.js"].sort());
    for (const path of CODE) expect(withWorkflow[path] === plain[path], path).toBe(true);
    expect(JSON.parse(plain["manifest.json"])).toEqual(manifestOf());
  });

  test("depends on the MCP SDK alone, and its bundles keep their libraries' licences", () => {
    const files = writeMcpProject({ ...manifestOf(), workflows: [{ name: "flow" }] });
    expect(Object.keys(JSON.parse(files["package.json"]).dependencies)).toEqual(["@modelcontextprotocol/server"]);
    const noticesOf = (path) => files[path].slice(files[path].lastIndexOf("/*! The licences"));
    expect(noticesOf("runtime.js")).toMatch(/^undici [\d.]+ \(MIT\)\n\nMIT License\n\nCopyright/m);
    expect(noticesOf("workflow-runtime.js")).toMatch(/^fontoxpath [\d.]+ \(MIT\)/m);
    expect(noticesOf("runtime.js") + noticesOf("workflow-runtime.js")).not.toMatch(/^(ioredis|jose|yaml) \d/m);
  });

  test("zips to the same bytes, which hold the same files", () => {
    const { "runtime.js": _, ...files } = writeMcpProject(manifestOf({ info: { title: "Blåbær", version: "1" } }));
    expect(zipFiles(files)).toEqual(zipFiles(structuredClone(files)));
    const unzipped = Object.entries(unzipSync(zipFiles(files))).map(([path, bytes]) => [path, strFromU8(bytes)]);
    expect(Object.fromEntries(unzipped)).toEqual(files);
  });

  test.each([
    ["v2", "2.0.0"],
    ["2024-06-01", "2024.6.1"],
    ["1.0.27-beta", "1.0.27"],
    ["latest", "1.0.0"],
  ])("of an API in version %s has the version %s", (version, expected) => {
    const files = writeMcpProject(manifestOf({ info: { title: "Things", version } }));
    expect(JSON.parse(files["package.json"]).version).toBe(expected);
  });

  test("keeps a description's text as text", () => {
    const manifest = manifestOf(securedBy({ "a|b\n# <i>`": { type: "http", scheme: "bearer" } }));
    manifest.server = { name: "../$(x) y", version: '"', description: "A\n\n# B <script> [c](d) ```" };
    const files = writeMcpProject(manifest);

    expect(files["README.md"]).toContain("API: A # B \\<script\\> \\[c\\](d) \\`\\`\\`\n");
    expect(files["README.md"]).toContain("| `A_B_I` | The credential for a\\|b # \\<i\\>\\` | yes |");
    expect(JSON.parse(files["package.json"]).name).toBe("x_y-mcp");
    expect(Object.keys(JSON.parse(files["claude_desktop_config.json"]).mcpServers)).toEqual(["x_y"]);
  });

  test("can be written in a browser", async () => {
    const entryPoints = [new URL("../dist/index.js", import.meta.url).pathname];
    const { errors } = await build({ entryPoints, bundle: true, platform: "browser", write: false });
    expect(errors).toEqual([]);
  });
});

describe("variables", () => {
  const securitySchemes = {
    login: { type: "http", scheme: "basic" },
    oauth: { type: "oauth2" },
    user: { type: "apiKey", in: "header", name: "X-User" },
  };
  const source = { baseUrl: "https://things.test", securitySchemes };

  test.each([
    ["one source", { api: source }],
    ["a named source", { billing: source }],
    ["several sources", { billing: source, open: { securitySchemes: {} } }],
    ["a fetched source", { billing: { ...source, fetchedFrom: "https://things.test/openapi.json" } }],
  ])("the README lists each that the runtime reads for %s", (_, sources) => {
    const read = new Set();
    for (const values of [{}, { OAUTH_CLIENT_SECRET: "s" }, { BILLING_OAUTH_CLIENT_SECRET: "s" }]) {
      const env = new Proxy(values, {
        getOwnPropertyDescriptor: (target, name) => read.add(name) && Reflect.getOwnPropertyDescriptor(target, name),
      });
      credentialsFromEnv({ sources }, env);
      baseUrlsFromEnv({ sources }, env);
    }
    const readme = writeMcpProject({ ...manifestOf(), sources })["README.md"];
    const listed = [...readme.matchAll(/^\| `(\w+)` \|/gm)].map(([, name]) => name);
    expect(listed.filter((name) => !/_proxy$|^NODE_|^TOOLWEFT_/i.test(name)).sort()).toEqual([...read].sort());
  });

  test("an address is asked for only where the description gives none", () => {
    const needOf = (baseUrl) =>
      serverVariables({ sources: { api: { ...source, baseUrl } } }).find(({ name }) => name === "API_BASE_URL").need;
    expect(["https://things.test", "/v1", undefined].map(needOf)).toEqual(["optional", "usual", "usual"]);
  });

  test("a bundle asks for secrets as sensitive settings, and demands the value of a fixed argument", () => {
    const sources = { api: { ...source, variables: ["ACCOUNT"] } };
    const { user_config } = JSON.parse(writeMcpBundle({ ...manifestOf(), sources })["manifest.json"]);
    expect(user_config).toMatchObject({
      ACCOUNT: { required: true },
      LOGIN_PASSWORD: { sensitive: true, required: false },
      OAUTH_CLIENT_SECRET: { sensitive: true },
      API_BASE_URL: { sensitive: false },
    });
  });
});
