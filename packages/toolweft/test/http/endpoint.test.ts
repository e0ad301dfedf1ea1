import { once } from "node:events";
import { createServer } from "node:http";
import { toNodeHandler } from "@modelcontextprotocol/node";
import express from "express";
import { Hono } from "hono";
import {
  buildMcpManifest,
  createHttpHandler,
  createMcpRuntime,
  createNodeHandler,
  credentialFromHeader,
  parseArazzo,
  permitByScopes,
  serveHttp,
  tokenExchange,
} from "toolweft";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import {
  callMessage,
  connectTo,
  loopback,
  MODERN,
  post,
  postModernCall,
  sendJson,
  shop,
  shopFlows,
  textOf,
} from "./support.ts";

const manifest = buildMcpManifest(shop, { arazzo: parseArazzo(JSON.stringify(shopFlows)) });
const TOKEN = "a-long-enough-token";

async function listen(listener) {
  const server = createServer(listener).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/mcp`;
}

const ENTRIES = {
  "the web handler in Hono": (runtime, options) => {
    const handler = createHttpHandler(runtime, options);
    return listen(toNodeHandler(new Hono().all("*", (c) => handler(c.req.raw))));
  },
  "Node's handler in Express": (runtime, options) => listen(express().use(createNodeHandler(runtime, options))),
  "Node's server": async (runtime, options) => {
    const { url, close } = await serveHttp(runtime, { ...options, port: 0 });
    onTestFinished(() => void close());
    return url;
  },
};

/** Signs in whoever sends a name and scopes. */
const byHeader = (headers) =>
  headers.get("x-user") && {
    id: headers.get("x-user"),
    scopes: headers.get("x-scopes")?.split(" "),
    token: `token-of-${headers.get("x-user")}`,
  };
const as = (user, scopes = "") => ({ headers: { "x-user": user, "x-scopes": scopes } });

describe.each(Object.entries(ENTRIES))("%s", (_name, mount) => {
  async function start(options = {}, answer = undefined) {
    const api = await loopback(answer);
    const runtime = createMcpRuntime(manifest, { baseUrls: api.url, credentials: { oauth: "servers-own-token" } });
    return { api, url: await mount(runtime, options) };
  }

  test.each([
    ["2025-11-25", {}],
    ["2026-07-28", MODERN],
  ])("a client of %s lists, calls, reads and sees progress", async (version, clientOptions) => {
    const { url } = await start({}, (response, request) => sendJson(response, { url: request.url }));
    const { client, names, call } = await connectTo(url, { clientOptions });
    expect([client.getNegotiatedProtocolVersion(), await names()]).toEqual([
      version,
      ["withdraw", "get_order", "delete_order", "read_resource"],
    ]);
    expect((await call("get_order", { id: "1" })).structuredContent).toEqual({ url: "/orders/1" });
    expect((await client.readResource({ uri: "reference://countries" })).contents[0].text).toContain("/countries");
    await expect(call("nothing")).rejects.toMatchObject({ code: -32602 });

    const steps = [];
    await call("withdraw", {}, { onprogress: ({ message }) => steps.push(message) });
    expect(steps).toEqual(["look: success", "remove: success"]);
  });

  test("a plain call gets the answer that the SDK would give", async () => {
    const { url } = await start();
    const direct = await postModernCall(url, "get_order", { id: "1" });
    const throughSdk = await postModernCall(
      url,
      "get_order",
      { id: "1" },
      {},
      { "mcp-name": `=?base64?${btoa("get_order")}?=` },
    );
    expect(direct.json()).toEqual(throughSdk.json());
    expect((await postModernCall(url, "delete_order", { id: "1" }, {}, { "mcp-name": "get_order" })).status).toBe(400);
  });

  test.each([
    [{ host: "rebound.test" }, 403],
    [{ origin: "https://page.test" }, 403],
    [{ origin: "http://localhost:1" }, 403],
    [{ origin: "null" }, 403],
    [{ "content-type": "text/plain" }, 415],
    [{ accept: "text/html" }, 406],
    [{ "mcp-protocol-version": "1999-01-01" }, 400],
  ])("%j is answered with %i, and nothing is sent", async (headers, status) => {
    const { url, api } = await start();
    expect([(await post(url, callMessage("delete_order", { id: "1" }), headers)).status, api.requests]).toEqual([
      status,
      [],
    ]);
  });

  test("a named page may call, and health needs no sign-in", async () => {
    const { url } = await start({ allowedOrigins: ["https://page.test/"], auth: { token: TOKEN } });
    const { status, headers } = await post(url, {}, { origin: "https://page.test" });
    expect([status, headers["access-control-allow-origin"]]).toEqual([401, "https://page.test"]);
    expect((await fetch(new URL("/healthz", url))).status).toBe(200);
  });

  test("bodies and rates are limited, each caller's apart", async () => {
    const { url } = await start({ maxBodyBytes: 200, requestsPerMinute: 3, auth: byHeader });
    const large = callMessage("get_order", { id: "1".repeat(200) });
    const { headers } = as("first");
    expect((await post(url, large, headers)).status).toBe(413);
    expect((await post(url, large, { ...headers, "transfer-encoding": "chunked" })).status).toBe(413);
    expect((await post(url, "{", headers)).json().error.code).toBe(-32700);
    const limited = await post(url, callMessage("get_order", { id: "1" }), headers);
    expect([limited.status, Number(limited.headers["retry-after"]) > 0]).toEqual([429, true]);
    expect((await post(url, callMessage("get_order", { id: "1" }), as("second").headers)).status).toBe(200);
  });

  test("each message of a batch counts against the rate", async () => {
    const { url, api } = await start({ requestsPerMinute: 2 });
    const batch = [1, 2, 3].map((id) => ({ ...callMessage("delete_order", { id: "1" }), id }));
    expect([(await post(url, batch)).status, api.requests]).toEqual([429, []]);
  });

  test("behind a proxy that names nobody, callers are told apart by their tokens, also in a resource's record", async () => {
    const records = [];
    const { url } = await start({ auth: { proxy: true }, onCall: (record) => records.push(record) });
    const read = { jsonrpc: "2.0", id: 1, method: "resources/read", params: { uri: "reference://countries" } };
    for (const token of ["first", "second"]) await post(url, read, { authorization: `Bearer ${token}` });
    expect(records).toMatchObject(Array(2).fill({ tool: "reference://countries", status: "ok" }));
    expect(records[0].caller).not.toBe(records[1].caller);
  });

  test("a static token lets its holder in, and does not reach the API", async () => {
    const { url, api } = await start({ auth: { token: TOKEN } });
    const send = (authorization) => post(url, callMessage("get_order", { id: "1" }), { authorization });
    for (const wrong of ["", "Bearer other", `Bearer ${TOKEN}${TOKEN}`, `Basic ${TOKEN}`])
      expect((await send(wrong)).status).toBe(401);
    expect((await send(`Bearer ${TOKEN}`)).status).toBe(200);
    expect(api.requests.map(({ headers }) => headers.authorization)).toEqual(["Bearer servers-own-token"]);
  });

  test.each(["tools", "search"])("in %s mode, what scopes forbid exists by no route", async (mode) => {
    const { url, api } = await start({ mode, auth: byHeader, permits: permitByScopes });
    const { client, call } = await connectTo(url, as("reader", "read"));
    const attempts = [
      client.listTools(),
      client.listResources(),
      client.readResource({ uri: "reference://countrie" }),
      call("delete_orde"),
      call("search_tools", { query: "delete an order, withdraw, countries" }),
      call("describe_tool", { name: "delete_orde" }),
    ];
    const seen = JSON.stringify([
      client.getInstructions(),
      await Promise.all(attempts.map((attempt) => attempt.catch(String))),
    ]);
    expect(seen).toContain("get_order");
    expect(seen).not.toMatch(/delete_order|withdraw|countries|secret/);

    const forbidden = [
      ["delete_order", { id: "1" }],
      ["withdraw"],
      ["call_write_tool", { name: "withdraw" }],
      ["describe_tool", { name: "delete_order" }],
      ["read_resource", { uri: "reference://countries" }],
    ];
    for (const [name, input] of forbidden)
      expect((await call(name, input).catch(() => ({ isError: true }))).isError, name).toBe(true);
    expect(api.requests).toEqual([]);
    expect((await (await connectTo(url, as("writer", "read write"))).call("withdraw")).isError).toBeFalsy();
  });

  test("a kept result belongs to its caller", async () => {
    const { url } = await start({ auth: byHeader }, (response) =>
      sendJson(
        response,
        Array.from({ length: 30_000 }, (_, at) => at),
      ),
    );
    const [owner, other] = [await connectTo(url, as("owner")), await connectTo(url, as("other"))];
    const [uri] = /result:\/\/\w+/.exec(textOf(await owner.call("get_order", { id: "1" })));
    expect(textOf(await owner.call("read_resource", { uri, select: "$[29999]" }))).toBe("29999");
    expect((await other.call("read_resource", { uri })).isError).toBe(true);
    await expect(other.client.readResource({ uri })).rejects.toThrow("is not kept");
  });

  test("a caller's header replaces the server's credential, and is never their own token", async () => {
    const { url, api } = await start({ auth: { token: TOKEN }, credentials: credentialFromHeader("X-Shop-Token") });
    const send = (headers) =>
      post(url, callMessage("get_order", { id: "1" }), { authorization: `Bearer ${TOKEN}`, ...headers });
    await send({ "x-shop-token": "mine" });
    await send({});
    expect((await send({ "x-shop-token": TOKEN })).status).toBe(400);
    expect(api.requests.map(({ headers }) => headers.authorization)).toEqual(["Bearer mine", undefined]);
  });

  test("each caller's token is exchanged once", async () => {
    const authority = await loopback((response, { text }) =>
      sendJson(response, { access_token: `api-${new URLSearchParams(text).get("subject_token").slice(9)}` }),
    );
    const credentials = tokenExchange({
      tokenUrl: authority.url,
      clientId: "server",
      clientSecret: "server-secret",
      audience: "shop",
    });
    const { url, api } = await start({ auth: byHeader, credentials });
    await Promise.all(
      ["a", "b", "a", "b"].map((user) => post(url, callMessage("get_order", { id: user }), as(user).headers)),
    );
    expect(api.requests.map((request) => `${request.url} ${request.headers.authorization}`).sort()).toEqual(
      ["a", "a", "b", "b"].map((user) => `/orders/${user} Bearer api-${user}`),
    );
    expect(authority.requests).toHaveLength(2);
    expect(Object.fromEntries(new URLSearchParams(authority.requests[0].text))).toMatchObject({
      grant_type: "urn:ietf:params:oauth:grant-type:token-exchange",
      audience: "shop",
    });
  });

  test("a client that vanishes ends its request to the API", async () => {
    const controller = new AbortController();
    const { url, api } = await start({}, () => controller.abort());
    const headers = { "content-type": "application/json", accept: "application/json, text/event-stream" };
    await fetch(url, {
      method: "POST",
      headers,
      body: JSON.stringify(callMessage("get_order", { id: "1" })),
      signal: controller.signal,
    }).catch(() => {});
    await vi.waitFor(() => expect(api.requests[0].socket.destroyed).toBe(true), 5000);
  });
});

test("the web handler mounts in Express", async () => {
  const api = await loopback();
  const url = await listen(
    express().all("/mcp", toNodeHandler(createHttpHandler(createMcpRuntime(manifest, { baseUrls: api.url })))),
  );
  await (await connectTo(url)).call("get_order", { id: "1" });
  expect(api.routes()).toEqual(["GET /orders/1"]);
});

test.each([
  [{ allowedHosts: ["mcp.example.test"] }, "Anyone who can reach mcp.example.test"],
  [{ publicUrl: "https://mcp.example.test/mcp" }, "Anyone who can reach"],
  [{ auth: { token: "short" } }, "at least 16 characters"],
  [{ auth: { token: undefined } }, "at least 16 characters"],
  [{ auth: { issuer: "https://auth.test" } }, "public URL"],
  [{ auth: { issuer: "http://auth.test" }, publicUrl: "https://mcp.example.test/mcp" }, "HTTPS"],
])("%j is refused as unsafe", (options, cause) => {
  expect(() => createHttpHandler(createMcpRuntime(manifest), options)).toThrow(cause);
});
