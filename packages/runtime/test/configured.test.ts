import { buildMcpManifest } from "@toolweft/core";
import { credentialHints } from "@toolweft/runtime";
import { nodeTransport } from "@toolweft/runtime/node";
import { expect, onTestFinished, test, vi } from "vitest";
import { describeApi, loopback, oneOperation, parameter, runtimeFor, securedBy, sendJson, textOf } from "./support.ts";

test("with no declared scheme, API_KEY is a bearer token wherever no parameter takes it", async () => {
  const api = await loopback((response) => sendJson(response, {}, 401));
  const description = describeApi({
    "GET /x": { operationId: "plain" },
    "GET /y": { operationId: "keyed", parameters: [parameter("query", "api_key")] },
  });
  const runtime = runtimeFor(description, { baseUrls: api.url, credentials: { API_KEY: "sekret-12345" } });
  await runtime.callTool("plain");
  await runtime.callTool("keyed");
  expect(api.requests.map(({ url, headers }) => [url, headers.authorization])).toEqual([
    ["/x", "Bearer sekret-12345"],
    ["/y?api_key=sekret-12345", undefined],
  ]);
  expect(textOf(await runtimeFor(description, { baseUrls: api.url }).callTool("plain"))).toContain("set API_KEY");
  expect(credentialHints(buildMcpManifest(description).sources, "api")).toHaveProperty(["(a bearer token)"]);
});

test.each([
  ["query", ({ url }) => url, "/x?a=1&key=sekret"],
  ["cookie", ({ headers }) => headers.cookie, "a=1; key=sekret"],
])("an object's field does not displace the credential in the %s", async (place, read, sent) => {
  const api = await loopback();
  const parameters = [parameter(place, "filter", { type: "object" })];
  const description = oneOperation(
    "GET /x",
    { parameters },
    securedBy({ k: { type: "apiKey", in: place, name: "key" } }),
  );
  await runtimeFor(description, { baseUrls: api.url, credentials: { k: "sekret" } }).callTool("act", {
    filter: { key: "other", a: 1 },
  });
  expect(read(api.requests[0])).toBe(sent);
});

test("a token endpoint's redirect is followed on its own origin, and reported otherwise", async () => {
  const other = await loopback();
  const moves = { "/near": "/token", "/far": `${other.url}/token` };
  const api = await loopback((response, { url }) =>
    moves[url] ? response.writeHead(308, { location: moves[url] }).end() : sendJson(response, { access_token: "t" }),
  );
  const scheme = { type: "oauth2", flows: { clientCredentials: { tokenUrl: "/token", scopes: {} } } };
  const callWith = (path) =>
    runtimeFor(oneOperation("GET /x", {}, securedBy({ o: scheme })), {
      baseUrls: api.url,
      tokenUrls: api.url + path,
      credentials: { o: { clientId: "id", clientSecret: "sekret-12345" } },
    }).callTool("act");
  await callWith("/near");
  expect(api.routes()).toEqual(["POST /near", "POST /token", "GET /x"]);
  expect(textOf(await callWith("/far"))).toContain(`redirects to ${other.url}/token`);
  expect(other.requests).toEqual([]);
});

test.each([
  [{ cert: "no PEM", key: "no PEM" }, "", /failed/],
  [{}, "127.0.0.1:1", /HTTPS_PROXY must be a whole URL/],
])("a write that network settings keep from leaving has a known outcome (%#)", async (network, proxy, cause) => {
  vi.stubEnv("HTTPS_PROXY", proxy);
  onTestFinished(() => void vi.unstubAllEnvs());
  const { port } = await loopback();
  const options = { baseUrls: `https://127.0.0.1:${port}`, transport: nodeTransport(network) };
  const text = textOf(await runtimeFor(oneOperation("POST /x"), options).callTool("act"));
  expect(text).toMatch(cause);
  expect(text).not.toContain("may have been applied");
});
