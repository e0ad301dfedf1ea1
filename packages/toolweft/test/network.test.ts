import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { createServer as createSecureServer } from "node:https";
import { connect } from "node:net";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { selfSigned } from "../../../test-support/certificates.ts";
import { folderWith, hasProgram, loopback, oneOperation, securedBy, sendJson, toolweft } from "./support.ts";

const bearer = securedBy({ token: { type: "http", scheme: "bearer" } });
const call = (
  flags,
  {
    env = {},
    cwd = folderWith({ "api.json": oneOperation("GET /x", {}, { ...bearer, servers: [{ url: "/v1" }] }) }),
  } = {},
) => toolweft(["call", "api.json", "act", ...flags], { cwd, env });

test("--socket reaches an API that names no host", async () => {
  const socket = join(folderWith(), "api.sock");
  const api = await loopback(undefined, { socket });
  expect((await call(["--socket", socket])).code).toBe(0);
  expect(api.routes()).toEqual(["GET /v1/x"]);
});

test("a write that found nobody listening is known not to have happened", async () => {
  const cwd = folderWith({ "api.json": oneOperation("POST /x") });
  const { code, stderr } = await call(["--socket", join(cwd, "nobody.sock")], { cwd });
  expect([code, stderr]).toEqual([1, expect.stringContaining("ENOENT")]);
  expect(stderr).not.toContain("unknown");
});

test("--header reads a variable, and --credential-command is run again for a rejected token", async () => {
  const api = await loopback((response, _, earlier) => sendJson(response, {}, earlier ? 200 : 401));
  const command = `token="${process.execPath}" -p process.pid`;
  const { code } = await call(["--base-url", api.url, "--header", "X-Team: $TEAM", "--credential-command", command], {
    env: { TEAM: "blue" },
  });
  const [first, second] = api.requests.map(({ headers }) => headers);
  expect([code, first["x-team"], first.authorization]).toEqual([0, "blue", expect.stringMatching(/^Bearer \d+$/)]);
  expect(second.authorization).not.toBe(first.authorization);
});

test("--token-url replaces the description's token endpoint", async () => {
  const api = await loopback((response) => sendJson(response, { access_token: "granted-token" }));
  const oauth = { type: "oauth2", flows: { clientCredentials: { tokenUrl: "/elsewhere", scopes: {} } } };
  const cwd = folderWith({ "api.json": oneOperation("GET /x", {}, securedBy({ oauth })) });
  await call(["--base-url", api.url, "--token-url", `${api.url}/token`], {
    cwd,
    env: { OAUTH_CLIENT_ID: "id", OAUTH_CLIENT_SECRET: "secret" },
  });
  expect([api.routes(), api.requests[1].headers.authorization]).toEqual([
    ["POST /token", "GET /x"],
    "Bearer granted-token",
  ]);
});

describe.runIf(hasProgram("openssl"))("over TLS", () => {
  async function secureApi(options = {}) {
    const { cert, key } = selfSigned();
    const server = createSecureServer({
      cert: readFileSync(cert),
      key: readFileSync(key),
      ca: readFileSync(cert),
      ...options,
    });
    const answer = (response, { url }) =>
      sendJson(response, url === "/openapi.json" ? oneOperation("GET /x", {}, { servers: [] }) : {});
    const api = await loopback(answer, { server });
    return { ...api, url: `https://127.0.0.1:${api.port}`, cert, key };
  }

  test("a client certificate is presented, for the description too", async () => {
    const { url, cert, key, routes } = await secureApi({ requestCert: true });
    const args = ["call", `${url}/openapi.json`, "act", "--ca", cert];
    expect((await toolweft(args)).code).toBe(1);
    expect((await toolweft([...args, "--cert", cert, "--key", key])).code).toBe(0);
    expect(routes()).toEqual(["GET /openapi.json", "GET /x"]);
  });

  test("HTTPS_PROXY carries the description and the call, unless NO_PROXY names the host", async () => {
    const api = await secureApi();
    const tunnels = [];
    const server = createServer().on("connect", ({ url }, socket) => {
      tunnels.push(url);
      const onward = connect(api.port, "127.0.0.1", () => socket.write("HTTP/1.1 200 OK\r\n\r\n"));
      for (const end of [socket, onward]) end.on("error", () => {});
      socket.pipe(onward).pipe(socket);
    });
    const proxy = await loopback(undefined, { server });
    const args = ["call", `${api.url}/openapi.json`, "act", "--ca", api.cert];

    expect((await toolweft(args, { env: { HTTPS_PROXY: proxy.url, NO_PROXY: "127.0.0.1" } })).code).toBe(0);
    expect(tunnels).toEqual([]);
    expect((await toolweft(args, { env: { HTTPS_PROXY: proxy.url } })).code).toBe(0);
    expect(tunnels).toEqual(Array(2).fill(`127.0.0.1:${api.port}`));

    const local = ["call", "api.json", "act", "--base-url", api.url, "--ca", api.cert];
    const cwd = folderWith({ "api.json": oneOperation("GET /x") });
    expect([(await toolweft(local, { cwd, env: { HTTPS_PROXY: proxy.url } })).code, tunnels.length]).toEqual([0, 3]);
  });
});
