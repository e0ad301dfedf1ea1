import { createServer } from "node:http";
import { auth } from "@modelcontextprotocol/client";
import { exportJWK, generateKeyPair, SignJWT, UnsecuredJWT } from "jose";
import Provider from "oidc-provider";
import { expect, onTestFinished, test } from "vitest";
import { callMessage, connectTo, folderWith, freePort, loopback, post, serveOverHttp, shop } from "./support.ts";

const REDIRECT = "http://127.0.0.1/signed-in";

/** A real authorization server, at which the user signs in and agrees to reading only. */
async function startAuthority() {
  const port = await freePort();
  const issuer = `http://127.0.0.1:${port}`;
  const { privateKey } = await generateKeyPair("RS256", { extractable: true });
  const provider = new Provider(issuer, {
    jwks: { keys: [{ ...(await exportJWK(privateKey)), kid: "one" }] },
    cookies: { keys: ["a key for cookies"] },
    scopes: ["openid", "offline_access", "read", "write"],
    findAccount: (_, accountId) => ({ accountId, claims: () => ({ sub: accountId }) }),
    ttl: { AccessToken: 600, Grant: 600, Interaction: 600, Session: 600 },
    features: {
      devInteractions: { enabled: false },
      registration: { enabled: true },
      resourceIndicators: {
        getResourceServerInfo: (_, audience) => ({ audience, scope: "read", accessTokenFormat: "jwt" }),
      },
    },
  });
  const callback = provider.callback();
  const server = createServer(async (request, response) => {
    if (!request.url.startsWith("/interaction/")) return callback(request, response);
    const { params } = await provider.interactionDetails(request, response);
    const grant = new provider.Grant({ accountId: "user-1", clientId: params.client_id });
    grant.addOIDCScope(params.scope);
    grant.addResourceScope(params.resource, "read");
    await provider.interactionFinished(request, response, {
      login: { accountId: "user-1" },
      consent: { grantId: await grant.save() },
    });
  }).listen(port, "127.0.0.1");
  onTestFinished(() => void server.close().closeAllConnections());
  return { issuer, privateKey, server };
}

/** Follows the sign-in's redirects as a browser would. */
async function browse(start) {
  const cookies = new Map();
  let url = new URL(start);
  while (!url.href.startsWith(REDIRECT)) {
    const response = await fetch(url, { redirect: "manual", headers: { cookie: [...cookies.values()].join("; ") } });
    for (const cookie of response.headers.getSetCookie()) cookies.set(cookie.split("=")[0], cookie.split(";")[0]);
    url = new URL(response.headers.get("location") ?? expect.unreachable(await response.text()), url);
  }
  return url.searchParams;
}

async function start() {
  const [authority, api] = [await startAuthority(), await loopback()];
  const args = ["shop.json", "--base-url", api.url, "--issuer", authority.issuer, "--require-scopes"];
  const server = await serveOverHttp(args, {
    cwd: folderWith({ "shop.json": shop }),
    env: { API_KEY: "servers-own-token" },
  });
  return { ...authority, api, url: server.url, output: server.output };
}

test("the official client finds the authorization server, signs in, and gets what its scopes allow", async () => {
  const { url, api, output } = await start();
  const saved = {};
  const authProvider = {
    redirectUrl: REDIRECT,
    clientMetadata: {
      redirect_uris: [REDIRECT],
      token_endpoint_auth_method: "none",
      application_type: "native",
      grant_types: ["authorization_code"],
    },
    clientInformation: () => saved.client,
    saveClientInformation: (client) => Object.assign(saved, { client }),
    tokens: () => saved.tokens,
    saveTokens: (tokens) => Object.assign(saved, { tokens }),
    codeVerifier: () => saved.verifier,
    saveCodeVerifier: (verifier) => Object.assign(saved, { verifier }),
    discoveryState: () => saved.discovery,
    saveDiscoveryState: (discovery) => Object.assign(saved, { discovery }),
    redirectToAuthorization: async (address) => Object.assign(saved, { address, answer: await browse(address) }),
  };
  await expect(connectTo(url, { authProvider })).rejects.toThrow(/unauthorized/i);
  expect(saved.address.searchParams.get("scope")).toContain("read write");
  await auth(authProvider, {
    serverUrl: url,
    authorizationCode: saved.answer.get("code"),
    iss: saved.answer.get("iss"),
  });

  const { names, call } = await connectTo(url, { authProvider });
  expect(await names()).toEqual(["get_order", "read_resource"]);
  await call("get_order", { id: "private-id" });
  expect(api.requests.map(({ headers }) => headers.authorization)).toEqual(["Bearer servers-own-token"]);

  await expect.poll(output).toContain('"caller"');
  const record = JSON.parse(/^\{.*$/m.exec(output())[0]);
  expect(record).toEqual({
    time: expect.any(String),
    caller: "user-1",
    tool: "get_order",
    status: "ok",
    httpStatus: 200,
    ms: expect.any(Number),
  });
  expect(output()).not.toMatch(/private-id|servers-own-token|eyJ/);
});

test("a token that is expired, foreign, unsigned or forged is refused", async () => {
  const { url, api, issuer, privateKey } = await start();
  const good = { iss: issuer, aud: url, sub: "user-1", scope: "read", exp: Math.floor(Date.now() / 1000) + 600 };
  const signed = (claims, key = privateKey, alg = "RS256") =>
    new SignJWT({ ...good, ...claims }).setProtectedHeader({ alg, kid: "one" }).sign(key);
  const send = (token) => post(url, callMessage("get_order", { id: "1" }), { authorization: `Bearer ${token}` });

  const refused = {
    expired: await signed({ exp: good.exp - 601 }),
    "never expiring": await signed({ exp: undefined }),
    "foreign audience": await signed({ aud: "https://other.test/mcp" }),
    "foreign issuer": await signed({ iss: "https://other.test" }),
    unsigned: new UnsecuredJWT(good).encode(),
    "another key": await signed({}, (await generateKeyPair("RS256")).privateKey),
    "a shared secret": await signed({}, new Uint8Array(32), "HS256"),
    "no JWT": "opaque",
  };
  for (const [kind, token] of Object.entries(refused)) {
    const { status, headers } = await send(token);
    const metadata = `resource_metadata="${new URL(url).origin}/.well-known/oauth-protected-resource/mcp"`;
    expect([kind, status, headers["www-authenticate"]]).toEqual([
      kind,
      401,
      `Bearer error="invalid_token", ${metadata}`,
    ]);
  }
  expect(api.requests).toEqual([]);
  expect((await send(await signed({}))).status).toBe(200);
});
