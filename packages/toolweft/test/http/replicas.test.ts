import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import {
  callMessage,
  folderWith,
  freePort,
  hasProgram,
  loopback,
  post,
  postModernCall,
  sendJson,
  serveOverHttp,
  shop,
  startProgram,
  textOf,
  toolweft,
} from "./support.ts";

const inShop = () => ({ cwd: folderWith({ "shop.json": shop }) });

test.each([
  [["--http", "0.0.0.0:0"], 1, "Anyone who can reach 0.0.0.0"],
  [["--http", "0", "--auth-token", "UNSET_TOKEN"], 1, "UNSET_TOKEN"],
  [["--http", "0", "--credential-header", "Authorization"], 1, "not passed on"],
  [["--http", "0", "--require-scopes"], 2, "need --issuer"],
  [["--issuer", "https://auth.test"], 2, "--issuer needs --http"],
  [
    ["--http", "0", "--credential-header", "X-Key", "--header", "Authorization: Bearer mine"],
    1,
    "would go with every request",
  ],
  [
    ["--http", "0", "--credential-header", "X-Key", "--headers", "Authorization=$PATH"],
    1,
    "would go with every request",
  ],
  [["--http", "0", "--issuer", "https://auth.test", "--require-scopes", "--skill"], 1, "the same for every caller"],
  [["--http", "0", "--redis", "redis://:pass/word@127.0.0.1:1"], 1, "percent-encoded password"],
  [["--http", "0", "--allow-host", "a b"], 1, "names no host"],
  [["--http", "eighty"], 2, "8080"],
])("%j does not start", async (flags, code, cause) => {
  expect(await toolweft(["serve", "shop.json", ...flags], inShop())).toMatchObject({
    code,
    stderr: expect.stringContaining(cause),
  });
});

test("SIGTERM lets a running call finish", async () => {
  const api = await loopback((response) => {
    server.child.kill("SIGTERM");
    setTimeout(() => sendJson(response, { done: true }), 800);
  });
  const server = await serveOverHttp(["shop.json", "--base-url", api.url], inShop());
  expect((await post(server.url, callMessage("delete_order", { id: "1" }))).json().result.structuredContent).toEqual({
    done: true,
  });
  expect(await server.exited).toEqual([0, null]);
});

describe.runIf(hasProgram("redis-server") && hasProgram("nginx"))("two replicas with Redis", () => {
  async function startReplicas(api, flags = []) {
    const port = await freePort();
    const redis = await startProgram(
      "redis-server",
      ["--port", port, "--bind", "127.0.0.1", "--save", ""],
      /Ready to accept/,
      { cwd: folderWith() },
    );
    const args = [
      "shop.json",
      "--base-url",
      api.url,
      "--redis",
      `redis://127.0.0.1:${port}`,
      "--trust-proxy",
      "X-User",
      ...flags,
    ];
    return { redis, replicas: await Promise.all([serveOverHttp(args, inShop()), serveOverHttp(args, inShop())]) };
  }

  async function startNginx(replicas) {
    const port = await freePort();
    const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
      .map((kind) => `${kind}_temp_path ${kind};`)
      .join(" ");
    const folder = folderWith({
      "nginx.conf": `${process.getuid() === 0 ? "user root;" : ""} daemon off; master_process off; pid nginx.pid; error_log stderr notice; events {}
        http { access_log off; ${temporary}
          upstream replicas { ${replicas.map(({ url }) => `server ${new URL(url).host};`).join(" ")} keepalive 64; }
          server { listen 127.0.0.1:${port};
            location / { proxy_pass http://replicas; proxy_http_version 1.1; proxy_set_header Connection ""; proxy_set_header Host $http_host; proxy_buffering off; }
          } }`,
    });
    await startProgram("nginx", ["-p", folder, "-c", join(folder, "nginx.conf"), "-e", "stderr"], /nginx\//);
    await vi.waitFor(() => fetch(`http://127.0.0.1:${port}/healthz`), 10_000);
    return `http://127.0.0.1:${port}/mcp`;
  }

  test("behind nginx, one stops under load: no call fails, no write repeats, and fifty callers keep their own credentials", async () => {
    const api = await loopback((response) => setTimeout(() => sendJson(response, {}), 20));
    const { replicas } = await startReplicas(api, ["--credential-header", "X-Shop-Token"]);
    const url = await startNginx(replicas);

    let isOver = false;
    const sent = [];
    const failures = [];
    const callers = Array.from({ length: 50 }, async (_, user) => {
      for (let turn = 0; !isOver; turn++) {
        const [tool, method] = turn % 2 ? ["delete_order", "DELETE"] : ["get_order", "GET"];
        const reply = await post(url, callMessage(tool, { id: `${user}-${turn}` }), {
          "x-user": `user-${user}`,
          "x-shop-token": `token-${user}`,
        });
        sent.push(`${method} /orders/${user}-${turn} Bearer token-${user}`);
        if (reply.status !== 200 || reply.json().result.isError) failures.push([tool, reply.status]);
      }
    });
    const waitForCalls = (count) => vi.waitFor(() => expect(sent.length).toBeGreaterThan(count), 30_000);
    await waitForCalls(1000);
    replicas[0].child.kill("SIGTERM");
    expect(await replicas[0].exited).toEqual([0, null]);
    await waitForCalls(sent.length + 500);
    isOver = true;
    await Promise.all(callers);

    expect(failures).toEqual([]);
    expect(api.requests.map(({ method, url, headers }) => `${method} ${url} ${headers.authorization}`).sort()).toEqual(
      sent.sort(),
    );
    for (const replica of replicas) expect(replica.output()).toContain('"tool":"delete_order"');
  });

  test("results, approvals and rates are shared, and with Redis down only approvals stop", async () => {
    const api = await loopback((response, { method }) =>
      sendJson(response, method === "GET" ? Array.from({ length: 30_000 }, (_, at) => at) : {}),
    );
    const { redis, replicas } = await startReplicas(api, ["--confirm", "writes", "--rate-limit", "10"]);
    const [one, two] = replicas.map(({ url }) => async (user, ...call) => {
      const [name, input, rest] = call;
      const reply = await postModernCall(url, name, input, rest, { "x-user": user });
      return reply.status === 429 ? reply.status : (reply.json().result ?? { isError: true });
    });

    const [uri] = /result:\/\/\w+/.exec(textOf(await one("jo", "get_order", { id: "1" })));
    expect(textOf(await two("jo", "read_resource", { uri, select: "$[5]" }))).toBe("5");

    const remove = ["jo", "delete_order", { id: "1" }];
    const approve = async () => ({
      requestState: (await one(...remove)).requestState,
      inputResponses: { approval: { action: "accept" } },
    });
    const [used, unused] = [await approve(), await approve()];
    expect([(await two(...remove, used)).isError, (await one(...remove, used)).isError]).toEqual([undefined, true]);

    const burst = await Promise.all(
      Array.from({ length: 12 }, (_, at) => (at % 2 ? one : two)("busy", "read_resource", { uri })),
    );
    expect(burst.filter((answer) => answer === 429)).toHaveLength(2);

    redis.child.kill("SIGKILL");
    await redis.exited;
    expect(textOf(await two(...remove, unused))).toContain("approval could not be had");
    await expect.poll(replicas[1].output).toMatch(/approval of delete_order was refused: Redis is down/);
    expect(textOf(await two("jo", "get_order", { id: "2" }))).toContain("result://");
    expect(api.routes().filter((route) => route.startsWith("DELETE"))).toHaveLength(1);
  });
});
