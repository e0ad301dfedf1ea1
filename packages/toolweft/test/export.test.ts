import { execFileSync } from "node:child_process";
import { appendFileSync, existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { getMcpConfigForManifest } from "@anthropic-ai/mcpb";
import { describe, expect, test } from "vitest";
import { writeMcpProject } from "../src/index.ts";
import {
  connect,
  describeApi,
  fixture,
  folderWith,
  loopback,
  oneOperation,
  parameter,
  securedBy,
  sendJson,
  serve,
  textOf,
  toolweft,
} from "./support.ts";

const MCPB = fileURLToPath(new URL("../node_modules/@anthropic-ai/mcpb/dist/cli/cli.js", import.meta.url));
const mcpb = (cwd, ...args) => execFileSync(process.execPath, [MCPB, ...args], { cwd, encoding: "utf8" });
const WORKFLOW = [fixture("shop/shop.arazzo.yaml")];
const secured = oneOperation("GET /things", {}, securedBy({ token: { type: "http", scheme: "bearer" } }));

/** Exports to a folder, lends it this workspace's packages, and gives the entry that the command has printed. */
async function exported(cwd, args) {
  const { code, stderr } = await toolweft(["export", ...args, "--out", "out"], { cwd });
  expect(code, stderr).toBe(0);
  symlinkSync(fileURLToPath(new URL("../../project/node_modules", import.meta.url)), join(cwd, "out/node_modules"));
  const [entry] = Object.values(JSON.parse(stderr.slice(stderr.indexOf("{"))).mcpServers);
  expect(entry.command).toBe(process.execPath);
  return (env, flags = []) => connect({ ...entry, args: [...entry.args, ...flags], env: { ...entry.env, ...env } });
}

describe("an exported server", () => {
  test("lists, asks for tokens, calls and cuts results as serve does", async () => {
    const operation = { parameters: [parameter("query", "account"), parameter("query", "q")] };
    const description = oneOperation("GET /things", operation, securedBy({ oauth: { type: "oauth2", flows: {} } }));
    const cwd = folderWith({ "api.json": description });
    const items = Array.from({ length: 20_000 }, (_, id) => ({ id }));
    const api = await loopback((response, { url }) =>
      sendJson(response, url === "/token" ? { access_token: "granted-token", token_type: "Bearer" } : items),
    );
    const inputs = ["api.json", "--fixed", "account=$ACCOUNT"];
    const env = { API_BASE_URL: api.url, ACCOUNT: "7", OAUTH_CLIENT_ID: "id", OAUTH_CLIENT_SECRET: "a-long-secret" };
    const flags = ["--token-url", `${api.url}/token`];

    const servers = [await (await exported(cwd, inputs))(env, flags), await serve([...inputs, ...flags], { cwd, env })];
    const seen = [];
    for (const { client, call } of servers) {
      const text = textOf(await call("act", { q: "a" })).replace(/result:\/\/[\w-]+/g, "result://id");
      seen.push({ text, tools: await client.listTools(), refusal: await call("act", { nope: 1 }) });
    }
    expect(seen[0]).toEqual(seen[1]);
    expect(seen[0].text).toContain("result://id");
    const [token, call, ...ofServe] = api.requests.map(({ url, headers, text }) => ({ url, headers, text }));
    expect([token, call]).toEqual(ofServe);
    expect(call.url).toContain("account=7");
    expect(call.headers.authorization).toBe("Bearer granted-token");
  });

  test("keeps a config file's addresses, and export warns of the settings that it cannot keep", async () => {
    const api = await loopback((response) => sendJson(response, { access_token: "granted", token_type: "Bearer" }));
    const flows = { clientCredentials: { tokenUrl: `${api.url}/described`, scopes: {} } };
    const cwd = folderWith({
      "api.json": oneOperation("GET /things", {}, securedBy({ oauth: { type: "oauth2", flows } })),
      "toolweft.json": { input: "api.json", baseUrl: api.url, tokenUrl: `${api.url}/given` },
      "timed.toolweft.yaml": "input: api.json\ntimeout: 5\n",
    });
    const { call } = await (await exported(cwd, []))({ OAUTH_CLIENT_ID: "id", OAUTH_CLIENT_SECRET: "secret" });
    await call("act");
    expect(api.routes()).toEqual(["POST /given", "GET /things"]);
    expect((await toolweft(["export", "timed.toolweft.yaml"], { cwd })).stderr).toContain("does not store --timeout");
  });

  test("refuses an empty --base-url, which would reach the description's server", async () => {
    const cwd = folderWith({ "api.json": secured });
    await exported(cwd, ["api.json"]);
    const start = () => execFileSync(process.execPath, ["out/server.ts", "--base-url", ""], { cwd, stdio: "pipe" });
    expect(start).toThrow("--base-url is empty");
  });

  test("searches a large API, and goes through a proxy", async () => {
    const operations = Array.from({ length: 70 }, (_, n) => [`GET /things${n}`, { operationId: `listThings${n}` }]);
    const cwd = folderWith({ "api.json": describeApi(Object.fromEntries(operations)) });
    const [api, proxy] = [await loopback(), await loopback()];
    const { call } = await (await exported(cwd, ["api.json", "--base-url", api.url]))({ HTTP_PROXY: proxy.url });

    const [{ name }] = (await call("search_tools", { query: "list_things7" })).structuredContent.results;
    await call("call_read_tool", { name, arguments: {} });
    expect(proxy.routes()).toEqual([`GET ${api.url}/things7`]);
  });

  test("runs a workflow, and tells of its failure as serve does", async () => {
    const api = await loopback((response, _, earlier) => sendJson(response, { id: 5 }, earlier === 0 ? 201 : 400));
    const env = { API_BASE_URL: api.url };
    const { call } = await (await exported(folderWith(), WORKFLOW))(env);
    expect((await call("place_order", { quantity: 2 })).structuredContent).toEqual({ id: 5 });

    const served = await serve(WORKFLOW, { env });
    for (const input of [{ quantity: 2 }, { quantity: "many" }]) {
      const result = await call("place_order", input);
      expect([result.isError, textOf(result)]).toEqual([true, textOf(await served.call("place_order", input))]);
    }
  });
});

describe("export", () => {
  test("writes the library's files, no secret, and removes what it no longer writes", async () => {
    const cwd = folderWith({ "api.json": secured, "things-mcp/notes.txt": "mine" });
    await toolweft(["export", ...WORKFLOW, "--out", "things-mcp"], { cwd });
    expect(existsSync(join(cwd, "things-mcp/workflow-runtime.js"))).toBe(true);
    await toolweft(["export", "api.json"], { cwd, env: { TOKEN: "a-secret", API_BASE_URL: "http://127.0.0.1:1" } });

    const names = readdirSync(join(cwd, "things-mcp")).filter((name) => !name.startsWith("."));
    const files = Object.fromEntries(names.map((name) => [name, readFileSync(join(cwd, "things-mcp", name), "utf8")]));
    const manifest = JSON.parse((await toolweft(["build", "api.json"], { cwd })).stdout);
    expect(files).toEqual({ ...writeMcpProject(manifest), "notes.txt": "mine" });
  });

  test.each([
    ["out", "out/package.json"],
    ["out.zip", "out.zip"],
    ["out.MCPB", "out.MCPB"],
  ])("to %s replaces its own work, and another's only by force", async (out, path) => {
    const cwd = folderWith({ "api.json": secured, [path]: "mine" });
    const run = (...flags) => toolweft(["export", "api.json", "--out", out, ...flags], { cwd });
    expect(await run()).toMatchObject({ code: 1, stderr: expect.stringContaining("--force") });
    expect(readFileSync(join(cwd, path), "utf8")).toBe("mine");
    expect((await run("--force")).code).toBe(0);
    expect((await run("--server-name", "renamed")).code).toBe(0);
    appendFileSync(join(cwd, path), " ");
    expect((await run()).code).toBe(1);
  });

  test("keeps a link that leads nowhere", async () => {
    const cwd = folderWith({ "api.json": secured });
    symlinkSync("unmounted/out.zip", join(cwd, "out.zip"));
    const result = await toolweft(["export", "api.json", "--out", "out.zip"], { cwd });
    expect(result).toMatchObject({ code: 1, stderr: expect.stringContaining("--force") });
  });

  test.each(["export", "skill"])("%s says that it leaves out a base URL's query", async (command) => {
    const args = [command, "api.json", "--out", "out", "--base-url", "http://127.0.0.1:9/?sig=hunter2"];
    const { stderr } = await toolweft(args, { cwd: folderWith({ "api.json": secured }) });
    expect(stderr).toContain("The query of --base-url is not written");
    expect(stderr).not.toContain("hunter2");
  });

  test.each(["export", "skill"])("%s writes no secret of a server's address", async (command) => {
    const servers = [{ url: "http://me:hunter2@127.0.0.1:9/{token}" }];
    const cwd = folderWith({ "api.json": { ...secured, servers } });
    const run = (...flags) => toolweft([command, "api.json", "--out", "out", ...flags], { cwd });
    const refused = await run("--server-var", "token=hunter2");
    expect(refused).toMatchObject({ code: 2, stderr: expect.stringContaining("writes no secret") });
    expect((await run()).code).toBe(0);
    const written = readFileSync(join(cwd, "out", command === "skill" ? "SKILL.md" : "manifest.json"), "utf8");
    expect(written).toContain("http://127.0.0.1:9/{token}");
  });

  test("writes a bundle that the official tool validates, and whose server needs nothing installed", async () => {
    const api = await loopback((response) => sendJson(response, { id: 5 }, 201));
    const cwd = folderWith();
    await toolweft(["export", ...WORKFLOW, "--base-url", api.url, "--out", "shop.mcpb"], { cwd });
    mcpb(cwd, "unpack", "shop.mcpb", "shop");
    expect(mcpb(cwd, "validate", "shop")).toMatch(/validation passes/);

    const manifest = JSON.parse(readFileSync(join(cwd, "shop/manifest.json"), "utf8"));
    expect(manifest.user_config.SHOP_KEY.sensitive).toBe(true);
    expect(existsSync(join(cwd, "shop", manifest.server.entry_point))).toBe(true);
    for (const userConfig of [{}, { SHOP_KEY: "typed-in" }]) {
      const host = { extensionPath: join(cwd, "shop"), systemDirs: {}, pathSeparator: "/" };
      const { call } = await connect(await getMcpConfigForManifest({ manifest, userConfig, ...host }));
      expect((await call("place_order", { quantity: 1 })).structuredContent).toEqual({ id: 5 });
    }
    expect(api.requests.map(({ headers }) => headers["x-shop"])).toEqual([undefined, "typed-in"]);
  });
});
