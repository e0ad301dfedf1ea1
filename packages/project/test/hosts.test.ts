import { parse as parseToml } from "@decimalturn/toml-patch";
import { parse as parseJsonc } from "jsonc-parser";
import { describe, expect, test } from "vitest";
import { hostConfig, mergeHostConfig } from "../src/index.ts";

const api = {
  server: { name: "things", version: "1", description: "" },
  sources: { api: { baseUrl: "https://things.test", securitySchemes: { token: { type: "http", scheme: "bearer" } } } },
};
const launch = { command: "node", args: ["/opt/toolweft.cjs", "serve", "/a.yaml"] };
const configFor = (host, rest = {}) => hostConfig(api, { host, launch, ...rest });

describe("an entry", () => {
  test.each([
    ["claude-desktop", "mcpServers", ""],
    ["claude-code", "mcpServers", `\${TOKEN}`],
    ["cursor", "mcpServers", `\${env:TOKEN}`],
    ["vscode", "servers", `\${input:things.TOKEN}`],
  ])("for %s refers to a secret in that host's way", (host, root, reference) => {
    expect(JSON.parse(configFor(host).text)[root].things).toMatchObject({ ...launch, env: { TOKEN: reference } });
  });

  test("for Codex names the variables, and keeps any text as text", () => {
    const args = ["C:\\a b\\", '"]\n[x]\u007f', "é'''"];
    const { text } = configFor("codex", { launch: { command: "node", args } });
    expect(text.startsWith("[mcp_servers.things]\n")).toBe(true);
    expect(parseToml(text)).toEqual({
      mcp_servers: { things: { command: "node", args, env_vars: expect.arrayContaining(["TOKEN", "HTTPS_PROXY"]) } },
    });
  });

  test("needs a known host and a name that hosts take", () => {
    expect(() => configFor("constructor")).toThrow(/Choose from: claude-desktop/);
    for (const name of ["a.b", "__proto__", ""]) expect(() => configFor("codex", { name })).toThrow(/Hosts refuse/);
  });
});

describe("merging", () => {
  const JSON_FILE = `// Mine
{
\t"__proto__": 9007199254740993,
\t"servers": {
\t\t"other": { "command": "x" }, // kept
\t},
\t"inputs": [
\t\t{ "id": "theirs" }
\t]
}
`;
  const TOML_FILE = `# Mine\nratio = 1.0\n\n[mcp_servers.other] # kept\ncommand = 'x'\n\n[projects."/a"]\ntrusted = true`;

  test.each([
    ["LF", (text) => text],
    ["CRLF and a BOM", (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`],
  ])("keeps what is there, with %s, and changes nothing the second time", (_, save) => {
    const merged = mergeHostConfig(JSON_FILE, configFor("vscode"));
    for (const line of JSON_FILE.split("\n").filter((line) => !line.includes("theirs"))) expect(merged).toContain(line);
    expect(merged).toContain('\n\t\t"things": {\n\t\t\t"type"');
    expect(parseJsonc(merged).inputs.map(({ id }) => id)).toEqual(["theirs", "things.TOKEN"]);
    expect(mergeHostConfig(save(JSON_FILE), configFor("vscode"))).toBe(save(merged));
    expect(mergeHostConfig(save(merged), configFor("vscode"))).toBe(save(merged));

    const expected = save(`${TOML_FILE}\n\n${configFor("codex").text}`);
    expect(mergeHostConfig(save(TOML_FILE), configFor("codex"))).toBe(expected);
    expect(mergeHostConfig(expected, configFor("codex"))).toBe(expected);
  });

  test.each(["", " \n", "// Nothing yet", "{}", '{"theme":"dark"}', '{"mcpServers":{}}'])("adds to %j", (text) => {
    const merged = mergeHostConfig(text, configFor("cursor"));
    expect(parseJsonc(merged)).toEqual({ ...parseJsonc(text), mcpServers: { things: configFor("cursor").entry } });
  });

  test.each(['mcp_servers = { other = { command = "x" } }', 'mcp_servers.other.command = "x"\n[last]\n'])(
    "adds to %j",
    (text) => {
      const { mcp_servers } = parseToml(mergeHostConfig(text, configFor("codex")));
      expect(mcp_servers).toEqual({ other: { command: "x" }, things: configFor("codex").entry });
    },
  );

  test("updates our entry, and keeps what a person has put in it", () => {
    const earlier = {
      command: "old",
      args: ["/old/toolweft.cjs", "serve"],
      env: { TOKEN: "typed", MORE: "1" },
      timeout: 5,
    };
    const merged = mergeHostConfig(JSON.stringify({ mcpServers: { things: earlier } }), configFor("claude-desktop"));
    expect(JSON.parse(merged).mcpServers.things).toEqual({ ...earlier, ...launch });

    const toml = `[mcp_servers.things]\ncommand = "toolweft" # kept\nenv_vars = ["MORE"]\n[mcp_servers.things.env]\nA = "1"\n`;
    const updated = mergeHostConfig(toml, configFor("codex"));
    expect(updated).toContain("# kept");
    expect(parseToml(updated).mcp_servers.things).toEqual({
      ...launch,
      env_vars: ["MORE", ...configFor("codex").entry.env_vars],
      env: { A: "1" },
    });
  });

  test.each([
    [
      "claude-code",
      '{"mcpServers": {"things": {"command": "files", "args": ["/src/toolweft"]}}}',
      (text) => parseJsonc(text).mcpServers,
    ],
    ["cursor", '{"mcpServers": {"things": {"url": "https://x.test"}}}', (text) => parseJsonc(text).mcpServers],
    [
      "codex",
      '[mcp_servers.things]\nurl = "x"\n[mcp_servers.things.env]\nA = "1"\n',
      (text) => parseToml(text).mcp_servers,
    ],
  ])("replaces another server's entry for %s only by force", (host, text, serversIn) => {
    expect(() => mergeHostConfig(text, configFor(host))).toThrow(/another server's.*--name.*--force/);
    expect(serversIn(mergeHostConfig(text, configFor(host), { force: true }))).toEqual({
      things: configFor(host).entry,
    });
  });

  test.each([
    ["cursor", '{\n"a": "hunter2" "b"}', "f:2: It is not valid JSON, so it is left alone."],
    ["cursor", "null", "It holds no object"],
    ["cursor", '{"mcpServers": []}', "Its mcpServers is no object"],
    ["cursor", '{"mcpServers": {}, "mcpServers": {}}', "It has a key twice"],
    ["vscode", '{"inputs": {}}', "Its inputs are no list"],
    ["codex", "a = 1\nb = hunter2", "f:2: It is not valid TOML, so it is left alone."],
  ])("refuses for %s %j", (host, text, message) => {
    expect(() => mergeHostConfig(text, configFor(host), { file: "f" })).toThrow(message);
  });
});
