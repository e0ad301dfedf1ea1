import { spawn } from "node:child_process";
import { once } from "node:events";
import { connect } from "node:net";
import { createInterface } from "node:readline";
import { deflateSync, gzipSync } from "node:zlib";
import { describe, expect, onTestFinished, test } from "vitest";
import {
  CLI,
  callMessage,
  capped,
  describeApi,
  flood,
  flowsOf,
  folderWith,
  loopback,
  parameter,
  peakMibIn,
  runCapped,
  securedBy,
  sendJson,
  textOf,
  transports,
} from "./support.ts";

const GZIP = { "content-encoding": "gzip" };
const SPACES = gzipSync(Buffer.alloc(16 << 20, " "));
const EMPTY_BLOCKS = Buffer.from("000000ffff".repeat(13_000), "hex");
const TOO_LARGE = "larger than the limit of 64 MiB";

/** What an API does, and what the caller is told. */
const QUICK = {
  resets: [(response) => response.socket.resetAndDestroy(), "failed: read ECONNRESET"],
  "breaks-off": [(response) => response.write("{", () => response.destroy()), "other side closed"],
  "speaks-no-http": [(response) => response.socket.end("hello\r\n"), "does not match the HTTP/1.1 protocol"],
  redirects: [
    (response, { url }) => response.writeHead(307, { location: url }).end(),
    /limit of 10 times|redirects to/,
  ],
  "never-ends": [(response) => flood(response, Buffer.alloc(1 << 20, " ")), TOO_LARGE],
  inflates: [(response) => response.writeHead(200, GZIP).end(Buffer.concat(Array(64).fill(SPACES))), TOO_LARGE],
  "inflates-to-nothing": [
    (response) => {
      response.writeHead(200, GZIP).write(SPACES.subarray(0, 10));
      flood(response, EMPTY_BLOCKS);
    },
    TOO_LARGE,
  ],
};
const SLOW = {
  hangs: [() => {}, "timed out after 1 s"],
  trickles: [
    (response) => {
      const timer = setInterval(() => response.write(" "), 20);
      response.on("close", () => clearInterval(timer));
    },
    "timed out after 1 s",
  ],
};
const HARMLESS = {
  works: [(response) => sendJson(response, { works: true })],
  "adds-garbage": [
    (response) => {
      response.writeHead(200, { "content-encoding": "deflate" }).write(deflateSync('{"works":true}'));
      flood(response, Buffer.alloc(1 << 16));
    },
  ],
  "sends-single-bytes": [
    ({ socket }) =>
      socket.end(
        `HTTP/1.1 200 OK\r\ntransfer-encoding: chunked\r\n\r\n${"1\r\n \r\n".repeat(1e6)}e\r\n{"works":true}\r\n0\r\n\r\n`,
      ),
  ],
};
const BEHAVIOURS = { ...QUICK, ...SLOW, ...HARMLESS };

/** The tools `plain` and `step` reach the behaviour `how` in the API, and `signed` in the token endpoint. */
async function faultyApi() {
  let ofToken = "works";
  const api = await loopback((response, request) =>
    BEHAVIOURS[request.url === "/token" ? ofToken : request.url.slice(1)][0](response, request),
  );
  const oauth = { type: "oauth2", flows: { clientCredentials: { tokenUrl: `${api.url}/token`, scopes: {} } } };
  const how = { parameters: [parameter("path", "how")] };
  const operations = {
    "POST /{how}": { operationId: "plain", ...how },
    "PUT /{how}": { operationId: "signed", ...how, security: [{ oauth: [] }] },
  };
  const steps = [
    { stepId: "a", operationId: "plain", parameters: [{ name: "how", in: "path", value: "$inputs.how" }] },
  ];
  const cwd = folderWith({
    "api.json": describeApi(operations, { ...securedBy({ oauth }, []), servers: [{ url: api.url }] }),
    "flows.json": flowsOf([{ workflowId: "step", inputs: { type: "object", properties: { how: {} } }, steps }]),
  });
  const env = { ...capped(96), OAUTH_CLIENT_ID: "id", OAUTH_CLIENT_SECRET: "secret" };
  const breakToken = (behaviour) => {
    ofToken = behaviour;
  };
  return { ...api, args: ["api.json", "--arazzo", "flows.json"], options: { cwd, env }, breakToken };
}

const allClosed = ({ requests }) => requests.every(({ url, socket }) => url === "/works" || socket.destroyed);

describe.each([
  ["stdio", ["plain", "step"]],
  ["HTTP", ["plain", "signed"]],
])("over %s, with %j", (transport, tools) => {
  test("a broken API gives an error, in bounded memory, and the next call works", async () => {
    const api = await faultyApi();
    const { call, log, stop } = await transports[transport](api.args, api.options);
    for (const [how, [, message]] of Object.entries(QUICK)) {
      api.breakToken(how);
      for (const tool of tools) {
        const result = await call(tool, { how });
        expect([result.isError, textOf(result)], `${tool} ${how}`).toEqual([true, expect.stringMatching(message)]);
        expect((await call("plain", { how: "works" })).structuredContent).toEqual({ works: true });
      }
    }
    await stop();
    await expect.poll(() => peakMibIn(log())).toBeLessThan(512);
  }, 180_000);

  test("a slow API times out, its connections are closed, and the next call works", async () => {
    const api = await faultyApi();
    api.breakToken("trickles");
    const { call } = await transports[transport]([...api.args, "--timeout", "1"], api.options);
    const calls = tools.flatMap((tool) => Object.keys(SLOW).map((how) => call(tool, { how })));
    for (const result of await Promise.all(calls)) expect(textOf(result)).toContain("timed out after 1 s");
    await expect.poll(() => allClosed(api)).toBe(true);
    await expect.poll(async () => (await call("plain", { how: "works" })).structuredContent).toEqual({ works: true });
  });
});

test.each(["adds-garbage", "sends-single-bytes"])("an API that %s costs no more than its answer", async (how) => {
  const { options } = await faultyApi();
  const { stdout } = await runCapped(["call", "api.json", "plain", JSON.stringify({ how })], {
    ...options,
    heapMib: 64,
  });
  expect(stdout.trim()).toBe('{"works":true}');
});

test.each([
  ["resets", "cannot be fetched: read ECONNRESET"],
  ["breaks-off", "cannot be fetched: other side closed"],
  ["speaks-no-http", "does not match the HTTP/1.1 protocol"],
  ["redirects", "limit of 10 times"],
  ["inflates", "larger than the limit of 256 MiB"],
])("a description's server that %s gives an error", async (how, message) => {
  const { code, output } = await runCapped(["inspect", `${(await faultyApi()).url}/${how}`]);
  expect([code, output]).toEqual([1, expect.stringContaining(message)]);
});

describe("a client that vanishes", () => {
  test("over HTTP, in its request or in a step, costs nothing more", async () => {
    const api = await faultyApi();
    const { url, call } = await transports.HTTP(api.args, api.options);
    const { port, host } = new URL(url);
    const body = JSON.stringify(callMessage("step", { how: "hangs" }));
    const head = `POST /mcp HTTP/1.1\r\nhost: ${host}\r\ncontent-type: application/json\r\naccept: application/json, text/event-stream\r\ncontent-length: ${body.length}\r\n\r\n`;
    const sockets = [body.slice(0, 9), body].map((sent) => {
      const socket = connect(Number(port), "127.0.0.1");
      socket.write(head + sent);
      return socket;
    });
    await expect.poll(() => api.routes()).toEqual(["POST /hangs"]);
    for (const socket of sockets) socket.resetAndDestroy();
    await expect.poll(() => allClosed(api)).toBe(true);
    expect((await call("plain", { how: "works" })).isError).toBeFalsy();
  });

  async function startRaw() {
    const api = await faultyApi();
    const child = spawn(process.execPath, [CLI, "serve", ...api.args], api.options);
    onTestFinished(() => void child.kill("SIGKILL"));
    const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
    const send = (message) => child.stdin.write(`${typeof message === "string" ? message : JSON.stringify(message)}\n`);
    const params = { protocolVersion: "2025-11-25", capabilities: {}, clientInfo: { name: "tests", version: "1" } };
    send({ jsonrpc: "2.0", id: 0, method: "initialize", params });
    await lines.next();
    return { api, child, send, next: async () => (await lines.next()).value };
  }

  test.each(["stdin", "stdout"])("by closing %s ends the server, though a call hangs", async (stream) => {
    const { api, child, send } = await startRaw();
    send(callMessage("step", { how: "hangs" }));
    await expect.poll(() => api.requests.length).toBe(1);
    child[stream].destroy();
    if (stream === "stdout") send({ jsonrpc: "2.0", id: 2, method: "ping" });
    await expect.poll(() => child.exitCode).toBe(0);
  });

  test("by closing stderr is still served", async () => {
    const { child, send, next } = await startRaw();
    await once(child.stderr.destroy(), "close");
    for (let times = 0; times < 3; times++) {
      send("a line that is logged");
      expect(await next()).toContain("not JSON");
    }
    send(callMessage("plain", { how: "works" }));
    expect(await next()).toContain('"works":true');
  });
});
