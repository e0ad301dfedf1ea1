import { chmodSync, linkSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { HOST_APPS } from "@toolweft/project";
import { describe, expect, test } from "vitest";
import { connect, describeApi, folderWith, loopback, parameter, securedBy, toolweft } from "./support.ts";

const description = describeApi(
  { "GET /things": { operationId: "act", parameters: [parameter("query", "team")] }, "DELETE /things": {} },
  securedBy({ shopKey: { type: "apiKey", in: "header", name: "X-Shop" }, login: { type: "http", scheme: "basic" } }),
);

function project(files = {}) {
  const cwd = folderWith({ "api.json": description, ...files });
  const home = { HOME: join(cwd, "home"), USERPROFILE: join(cwd, "home"), APPDATA: join(cwd, "home") };
  const config = (host, args = ["api.json"], env = {}) =>
    toolweft(["config", "--host", host, ...args], { cwd, env: { ...home, ...env } });
  return { cwd, config, read: (path) => readFileSync(join(cwd, path), "utf8") };
}

function entryIn(text, host) {
  const { format, root } = HOST_APPS[host];
  return format.parse(text).value[root].things;
}

/** What each host hands to a server, from the values that the person has. */
const each = (env, fill) => Object.fromEntries(Object.entries(env).map(([name, text]) => [name, fill(text, name)]));
const ENVIRONMENTS = {
  "claude-desktop": ({ env }, values) => each(env, (text, name) => values[name] ?? text),
  "claude-code": ({ env }, values) =>
    each(env, (text) => text.replace(/\$\{(\w+)\}/, (all, name) => values[name] ?? all)),
  cursor: ({ env }, values) => each(env, (text) => text.replace(/\$\{env:(\w+)\}/, (all, name) => values[name] ?? all)),
  vscode: ({ env }, values) =>
    each(env, (text) => text.replace(/\$\{input:things\.(\w+)\}/, (_, name) => values[name] ?? "")),
  codex: ({ env_vars }, values) =>
    Object.fromEntries(Object.entries(values).filter(([name]) => env_vars.includes(name))),
};
const start = (text, host, values) => {
  const entry = entryIn(text, host);
  return connect({ ...entry, cwd: folderWith(), env: ENVIRONMENTS[host](entry, values) });
};

describe("a printed entry", () => {
  test.each(Object.keys(HOST_APPS))("starts a server for %s, with a variable set or unset", async (host) => {
    const api = await loopback();
    const args = ["api.json", "--base-url", api.url, "--read-only"];
    const { stdout, stderr } = await project().config(host, args, { SHOP_KEY: "from-the-shell" });
    expect(stdout + stderr).not.toContain("from-the-shell");
    expect(entryIn(stdout, host).args.slice(-2)).toEqual(["--host", HOST_APPS[host].profile]);

    for (const values of [{ SHOP_KEY: "the-key" }, {}]) {
      const { client, call } = await start(stdout, host, values);
      expect((await client.listTools()).tools.map(({ name }) => name)).toEqual(["act", "read_resource"]);
      await call("act");
    }
    const sent = api.requests.map(({ headers }) => [headers["x-shop"], headers.authorization]);
    expect(sent).toEqual([
      ["the-key", undefined],
      [undefined, undefined],
    ]);
  });

  test("carries paths as absolute ones, and the variables that flags name", async () => {
    const api = await loopback();
    const overlay = {
      overlay: "1.0.0",
      info: { title: "O", version: "1" },
      actions: [{ target: "$.paths.*.delete", remove: true }],
    };
    const { cwd, config } = project({ "o v.json": overlay });
    const { stdout, stderr } = await config("claude-code", [
      ...["api.json", "--base-url", api.url, "--overlay", "api=o v.json", "--files", ".", "--include", "/things"],
      ...["--header", `X-Proxy-Token: Bearer \${PROXY_TOKEN}`, "--header", "X-Team: blue"],
      ...["--credential", "shopKey=MY_KEY", "--fixed", `team=\${TEAM}`],
    ]);
    const { args } = entryIn(stdout, "claude-code");
    expect(args, stderr).toEqual(expect.arrayContaining([`api=${join(cwd, "o v.json")}`, cwd, "/things"]));
    expect(args.join()).not.toContain("${");

    const { call } = await start(stdout, "claude-code", { PROXY_TOKEN: "p", MY_KEY: "k", TEAM: "red" });
    await call("act");
    const headers = { "x-proxy-token": "Bearer p", "x-team": "blue", "x-shop": "k" };
    expect(api.requests).toMatchObject([{ url: "/things?team=red", headers }]);
    await expect(start(stdout, "claude-code", { MY_KEY: "k", TEAM: "red" })).rejects.toThrow();
  });

  test("works for the folder's config file, and for a manifest", async () => {
    const api = await loopback();
    const { cwd, config } = project({ "toolweft.yaml": `input: api.json\nbaseUrl: ${api.url}\n` });
    await toolweft(["build", "--out", "manifest.json"], { cwd });
    for (const inputs of [[], ["manifest.json"]]) {
      await (await start((await config("cursor", inputs)).stdout, "cursor", {})).call("act");
    }
    expect(api.routes()).toEqual(["GET /things", "GET /things"]);
  });

  test.each([
    ["--header", "Authorization: Bearer hunter2"],
    ["--header", "Cookie: a=hunter2; $MORE"],
    ["--header", "X-Shop: hunter2"],
    ["--header", "X-Other: sk_hunter2aaaaaaaaaaaaaaaa"],
    ["--header", "X-Other: hunter2-from-the-shell"],
    ["--credential", "shopKey=hunter2"],
    ["--server-var", "password=hunter2"],
    ["--base-url", "http://me:hunter2@127.0.0.1:1"],
    ["--token-url", "login=http://127.0.0.1:1/?api_key=hunter2"],
    ["--arazzo", "http://hunter2@127.0.0.1:1/flows.yaml"],
  ])("is refused for the secret in %s %s", async (...flag) => {
    const env = { OTHER_TOKEN: "hunter2-from-the-shell" };
    const { code, stdout, stderr } = await project().config("cursor", ["api.json", ...flag], env);
    expect({ code, stdout }).toEqual({ code: 2, stdout: "" });
    expect(stderr).toContain("writes no secret");
    expect(stderr).not.toContain("hunter2");
  });

  test("is refused under a name that leaves Cursor no room for a tool's", async () => {
    const named = (length) => project().config("cursor", ["api.json", "--name", "n".repeat(length)]);
    expect(await named(47)).toMatchObject({ code: 2, stderr: expect.stringContaining("at most 46 characters") });
    expect((await named(46)).code).toBe(0);
  });

  test("is refused for flags that serve would refuse", async () => {
    const { code, stderr } = await project().config("codex", ["api.json", "--credential", "shopKy=MY_KEY"]);
    expect([code, stderr]).toEqual([1, expect.stringContaining('Did you mean "shopKey"')]);
  });
});

describe("--write", () => {
  const desktop = { darwin: "Library/Application Support/", win32: "" }[process.platform] ?? ".config/";
  const write = ["api.json", "--write"];

  test.each([
    ["claude-desktop", `home/${desktop}Claude/claude_desktop_config.json`],
    ["claude-code", ".mcp.json"],
    ["cursor", ".cursor/mcp.json"],
    ["vscode", ".vscode/mcp.json"],
    ["codex", "home/.codex/config.toml"],
  ])("puts the entry for %s in %s", async (host, path) => {
    const { config, read } = project();
    await config(host, write);
    expect(read(path)).toBe((await config(host)).stdout);
  });

  test.each([
    ["a symbolic link", symlinkSync],
    ["a hard link", linkSync],
  ])("keeps comments, line ends, a BOM, the mode and %s", async (_, link) => {
    const { cwd, config, read } = project({ "shared.json": '\ufeff{\r\n  // Mine\r\n  "a": 1\r\n}\r\n' });
    chmodSync(join(cwd, "shared.json"), 0o664);
    link(join(cwd, "shared.json"), join(cwd, ".mcp.json"));
    await config("claude-code", write);

    expect(read("shared.json")).toMatch(/^\ufeff\{\r\n {2}"mcpServers".*,\r\n {2}\/\/ Mine\r\n {2}"a": 1\r\n}\r\n$/s);
    expect(read(".mcp.json")).toBe(read("shared.json"));
    expect(statSync(join(cwd, "shared.json")).mode & 0o777).toBe(0o664);
    expect(readdirSync(cwd).sort()).toEqual([".mcp.json", "api.json", "shared.json"]);
  });

  test("follows a link whose target does not exist yet", async () => {
    const { cwd, config, read } = project();
    symlinkSync("dotfiles/mcp.json", join(cwd, "link.json"));
    await config("cursor", ["api.json", "--out", "link.json"]);
    expect(lstatSync(join(cwd, "link.json")).isSymbolicLink()).toBe(true);
    expect(read("dotfiles/mcp.json")).toContain('"things"');
  });

  test.each([
    ['{"mcpServers": {', "not valid JSON"],
    [Buffer.from('{"a": "blå"}', "latin1"), "not UTF-8"],
    [Buffer.from("\ufeff{}", "utf16le"), "not UTF-8"],
  ])("leaves alone a file that does not parse (%#)", async (content, reason) => {
    const { cwd, config } = project({ ".mcp.json": content });
    expect(await config("claude-code", write)).toMatchObject({ code: 1, stderr: expect.stringContaining(reason) });
    expect(readFileSync(join(cwd, ".mcp.json"))).toEqual(Buffer.from(content));
  });
});
