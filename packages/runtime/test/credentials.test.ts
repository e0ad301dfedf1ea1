import { buildMcpManifest } from "@toolweft/core";
import { baseUrlsFromEnv, createMcpRuntime, credentialsFromEnv } from "@toolweft/runtime";
import { HttpResponse } from "msw";
import { describe, expect, test } from "vitest";
import { mockedNetwork, oneOperation, runtimeFor, securedBy, textOf } from "./support.ts";

const answerWith = mockedNetwork();

const key = (place, name) => ({ type: "apiKey", in: place, name });
const bearer = { type: "http", scheme: "bearer" };
const basic = { type: "http", scheme: "basic" };
const oauth = { type: "oauth2", flows: { clientCredentials: { tokenUrl: "https://auth.test/token", scopes: {} } } };
const secured = (schemes, security?, rest?) => oneOperation("GET /x", {}, { ...securedBy(schemes, security), ...rest });

async function sentWith(description, env, options?) {
  const requests = answerWith();
  const manifest = buildMcpManifest(description);
  await createMcpRuntime(manifest, { credentials: credentialsFromEnv(manifest, env, options) }).callTool("act");
  return requests.at(-1);
}

describe("choosing", () => {
  test("keys go in a header, the query and a cookie", async () => {
    const schemes = { a: key("header", "X-A"), b: key("query", "b"), c: key("cookie", "c") };
    const { url, headers } = await sentWith(secured(schemes, [{ a: [], b: [], c: [] }]), {
      A: "one\n",
      B: "t&wo",
      C: "th=ree",
    });
    expect([headers["x-a"], new URL(url).searchParams.get("b"), headers.cookie]).toEqual(["one", "t&wo", "c=th=ree"]);
  });

  test.each([
    [basic, { LOGIN: "jo:pä:ss" }, `Basic ${Buffer.from("jo:pä:ss").toString("base64")}`],
    [basic, { LOGIN_USERNAME: "jo", LOGIN_PASSWORD: "x" }, `Basic ${btoa("jo:x")}`],
    [basic, { API_KEY: "sk_1" }, `Basic ${btoa("sk_1:")}`],
    [bearer, { LOGIN: "abc" }, "Bearer abc"],
    [bearer, { LOGIN: "Bearer abc" }, "Bearer abc"],
    [oauth, { LOGIN: "abc" }, "Bearer abc"],
    // biome-ignore lint/suspicious/noTemplateCurlyInString: a host passes an unset variable like this
    [bearer, { LOGIN: "${LOGIN}" }, undefined],
  ])("%j with %j", async (login, env, authorization) => {
    expect((await sentWith(secured({ login }), env)).headers.authorization).toBe(authorization);
  });

  test("an anonymous alternative comes last", async () => {
    expect((await sentWith(secured({ t: bearer }, [{}, { t: [] }]), { T: "abc" })).headers.authorization).toBe(
      "Bearer abc",
    );
  });

  test("half of a requirement is not sent, and a public operation gets nothing", async () => {
    const both = secured({ a: key("header", "X-A"), b: key("header", "X-B") }, [{ a: [], b: [] }]);
    expect((await sentWith(both, { A: "one" })).headers).not.toHaveProperty("x-a");
    expect((await sentWith(secured({ t: bearer }, []), { T: "abc", API_KEY: "def" })).headers).not.toHaveProperty(
      "authorization",
    );
  });

  test("schemes that write one header need one credential", async () => {
    expect(
      (await sentWith(secured({ a: oauth, b: oauth }, [{ a: [], b: [] }]), { B: "abc" })).headers.authorization,
    ).toBe("Bearer abc");
  });

  test("the fallback prefers a bearer token, then a header, and yields to a named credential", async () => {
    const schemes = { key: key("query", "key"), header: key("header", "X-H"), token: bearer };
    expect(await sentWith(secured(schemes), { API_KEY: "abc" })).toMatchObject({
      url: "https://things.test/x",
      headers: { authorization: "Bearer abc" },
    });
    expect((await sentWith(secured(schemes, [{ key: [] }, { header: [] }]), { API_KEY: "abc" })).headers["x-h"]).toBe(
      "abc",
    );
    expect((await sentWith(secured(schemes), { API_KEY: "abc", KEY: "def" })).url).toBe(
      "https://things.test/x?key=def",
    );
  });

  test("a variable of the user's choice is read, and a mistake in it is named without the secret", async () => {
    const api = secured({ shopKey: key("header", "X-K") });
    expect((await sentWith(api, { MINE: "abc" }, { variables: { shopKey: "MINE" } })).headers["x-k"]).toBe("abc");
    await expect(sentWith(api, {}, { variables: { shop_key: "MINE" } })).rejects.toThrow('Did you mean "shopKey"?');
    await expect(sentWith(api, {}, { variables: { shopKey: "sk_live_1" } })).rejects.toThrow(
      /^The variable for "shopKey" is not set/,
    );
  });

  test("a scheme named like a system variable does not read it", async () => {
    expect((await sentWith(secured({ user: key("header", "X-U") }), { USER: "jo" })).headers).not.toHaveProperty("x-u");
  });
});

describe("several sources", () => {
  const other = secured({ token: bearer, own: key("header", "X-Own") }, undefined, {
    servers: [{ url: "https://other.test" }],
  });
  const shop = secured({ token: bearer });
  const manifest = buildMcpManifest(shop, { sources: { shop, other } });

  test("a credential reaches only its source", async () => {
    const requests = answerWith();
    const env = { SHOP_TOKEN: "shop-secret", TOKEN: "ambiguous", API_KEY: "fallback", OWN: "own-secret" };
    const runtime = createMcpRuntime(manifest, { credentials: credentialsFromEnv(manifest, env) });
    for (const { name } of runtime.listTools()) await runtime.callTool(name);
    expect(requests.map(({ headers }) => [headers.authorization, headers["x-own"]])).toEqual([
      ["Bearer shop-secret", undefined],
      [undefined, "own-secret"],
    ]);
  });

  test("one base URL or secret header cannot serve both", () => {
    expect(() => baseUrlsFromEnv(manifest, { API_BASE_URL: "http://127.0.0.1" })).toThrow("different origins");
    expect(baseUrlsFromEnv(manifest, { SHOP_BASE_URL: "http://127.0.0.1" })).toEqual({ shop: "http://127.0.0.1" });
    expect(() => createMcpRuntime(manifest, { headers: { "X-Api-Key": "abc" } })).toThrow("shop/X-Api-Key");
  });
});

describe("trust", () => {
  const fetched = (description) => {
    const manifest = buildMcpManifest(description);
    manifest.sources.api.fetchedFrom = "https://docs.test/openapi.json";
    return manifest;
  };

  test("a fetched description chooses no variable", () => {
    const env = { AWS_SECRET_ACCESS_KEY: "cloud", API_KEY: "mine" };
    expect(credentialsFromEnv(fetched(secured({ awsSecretAccessKey: bearer })), env)).toEqual({ API_KEY: "mine" });
  });

  test("its credentials go to its own origin, or to one that the user gave", async () => {
    const requests = answerWith();
    const credentials = { API_KEY: "my-secret" };
    const refused = await createMcpRuntime(fetched(secured({ t: bearer })), { credentials }).callTool("act");
    expect([textOf(refused), requests.length]).toEqual([expect.stringContaining("--base-url https://things.test"), 0]);

    await createMcpRuntime(fetched(secured({ t: bearer })), { credentials, baseUrls: "https://things.test" }).callTool(
      "act",
    );
    await createMcpRuntime(fetched(secured({ t: bearer }, undefined, { servers: [{ url: "/v1" }] })), {
      credentials,
    }).callTool("act");
    expect(requests.map(({ url }) => url)).toEqual(["https://things.test/x", "https://docs.test/v1/x"]);
  });

  test("nor does a client secret go to a token endpoint that it chose", async () => {
    const requests = answerWith();
    const options = {
      credentials: { o: { clientId: "id", clientSecret: "my-secret" } },
      baseUrls: "https://things.test",
    };
    const result = await createMcpRuntime(fetched(secured({ o: oauth })), options).callTool("act");
    expect([textOf(result), requests.length]).toEqual([
      expect.stringContaining("--token-url https://auth.test/token"),
      0,
    ]);
  });

  test("plain HTTP carries a credential only where the user said so", async () => {
    const requests = answerWith();
    const api = secured({ t: bearer }, undefined, { servers: [{ url: "http://things.test" }] });
    expect(textOf(await runtimeFor(api, { credentials: { t: "abc" } }).callTool("act"))).toContain(
      "without encryption",
    );
    expect(requests).toEqual([]);
    await runtimeFor(api).callTool("act");
    await runtimeFor(api, { credentials: { t: "abc" }, baseUrls: "http://things.test" }).callTool("act");
    expect(requests.map(({ headers }) => headers.authorization)).toEqual([undefined, "Bearer abc"]);
  });
});

describe("tokens", () => {
  const client = { clientId: "my id", clientSecret: "client-secret" };
  const isGrant = ({ url }) => url.endsWith("/token");
  function authority({ accepts = (_token) => true, grants = (_request) => true, extra = {} } = {}) {
    let issued = 0;
    return answerWith((request) => {
      if (request.url.includes("well-known")) return HttpResponse.json({ token_endpoint: "https://auth.test/token" });
      if (!isGrant(request))
        return HttpResponse.json({}, { status: accepts(request.headers.authorization) ? 200 : 401 });
      if (!grants(request))
        return HttpResponse.json({ error: "invalid_client", error_description: request.text }, { status: 401 });
      return HttpResponse.json({
        access_token: `access-token-${++issued}`,
        refresh_token: `refresh-token-${issued}`,
        ...extra,
      });
    });
  }
  const callMany = (runtime) => Promise.all(Array.from({ length: 8 }, () => runtime.callTool("act")));

  test("concurrent calls share one grant, and one renewal after a 401", async () => {
    const requests = authority({ accepts: (token) => token === "Bearer access-token-2" });
    const results = await callMany(
      runtimeFor(secured({ o: oauth }, [{ o: ["b", "a"] }]), { credentials: { o: client } }),
    );
    expect(results.filter(({ isError }) => isError)).toEqual([]);
    expect(requests.filter(isGrant).map(({ text }) => text)).toEqual(
      Array(2).fill("grant_type=client_credentials&scope=a+b"),
    );
    expect(requests[0].headers.authorization).toBe(`Basic ${btoa("my%20id:client-secret")}`);
  });

  test("a second 401 is the answer", async () => {
    const requests = authority({ accepts: () => false });
    expect(textOf(await runtimeFor(secured({ o: oauth }), { credentials: { o: client } }).callTool("act"))).toContain(
      "401",
    );
    expect(requests.map(isGrant)).toEqual([true, false, true, false]);
  });

  test("an expired token is renewed with the newest refresh token", async () => {
    const requests = authority({ extra: { expires_in: 0.001 } });
    const manifest = buildMcpManifest(secured({ o: oauth }));
    const runtime = createMcpRuntime(manifest, {
      credentials: credentialsFromEnv(manifest, { O_CLIENT_ID: "id", O_REFRESH_TOKEN: "first" }),
    });
    await runtime.callTool("act");
    await new Promise((resolve) => setTimeout(resolve, 5));
    await runtime.callTool("act");
    expect(requests.filter(isGrant).map(({ text }) => text)).toEqual(
      ["first", "refresh-token-1"].map((token) => `grant_type=refresh_token&refresh_token=${token}&client_id=id`),
    );
  });

  test("a server that reads the secret only from the body is served, through discovery", async () => {
    const requests = authority({ grants: ({ text }) => text.includes("client_secret=client-secret") });
    const oidc = { type: "openIdConnect", openIdConnectUrl: "https://auth.test/.well-known/openid-configuration" };
    await runtimeFor(secured({ oidc }), { credentials: { oidc: client } }).callTool("act");
    expect(requests.at(-1).headers.authorization).toBe("Bearer access-token-1");
  });

  test("a refused grant says why without the secret, and the call is not sent", async () => {
    const requests = authority({ grants: () => false });
    const options = {
      credentials: { o: { refreshToken: "refresh-secret" } },
      tokenUrls: { o: "https://mine.test/token" },
    };
    const text = textOf(await runtimeFor(secured({ o: oauth }), options).callTool("act"));
    expect(text).toMatch(/mine\.test gave no access token.*invalid_client.*refresh_token=\*\*\*/);
    expect(requests.every(isGrant)).toBe(true);
  });

  test("a function is asked again with the value that was rejected", async () => {
    authority({ accepts: (token) => token === "Bearer after-old" });
    const credentials = { t: async ({ rejected }) => (rejected ? `after-${rejected}` : "old") };
    expect((await runtimeFor(secured({ t: bearer }), { credentials }).callTool("act")).isError).toBeUndefined();
  });
});

describe("masking", () => {
  const echo = ({ url, headers }) =>
    new HttpResponse(JSON.stringify({ url, headers }).replaceAll("/", "\\/").replaceAll("z", "\\u007a"), {
      headers: { "content-type": "application/json", link: `<${url}&page=2>; rel="next"` },
    });

  test("no spelling of a secret comes back", async () => {
    answerWith(echo);
    const schemes = { q: key("query", "q"), h: key("header", "X-H"), c: key("cookie", "c"), b: basic };
    const credentials = { q: "query/z+ SECRET", h: "token header/zSECRET", c: "cookie-SECRET", b: "jo:basic-SECRET" };
    const runtime = runtimeFor(secured(schemes, [{ q: [], h: [], c: [], b: [] }]), {
      credentials,
      headers: { "X-Session": "session-SECRET" },
    });
    const shown = JSON.stringify([await runtime.callTool("act"), await runtime.previewCall("act")]);
    expect(shown).toContain("token ***");
    expect(shown).not.toMatch(new RegExp(`SECRET|${btoa("jo:basic-SECRET")}`));
  });

  test("a short secret is masked in links, and does not corrupt data", async () => {
    answerWith(({ url }) => HttpResponse.json({ word: "demo" }, { headers: { link: `<${url}&page=2>; rel="next"` } }));
    const result = await runtimeFor(secured({ q: key("query", "q") }), { credentials: { q: "demo" } }).callTool("act");
    expect(textOf(result)).toBe('{"word":"demo"}\nlink: <https://things.test/x?q=***&page=2>; rel="next"');
  });

  test("a secret in bytes is overwritten in place", async () => {
    answerWith(
      () => new HttpResponse(Buffer.from("\0my-secret\0"), { headers: { "content-type": "application/octet-stream" } }),
    );
    const { content } = await runtimeFor(secured({ t: bearer }), { credentials: { t: "my-secret" } }).callTool("act");
    expect(atob(content[0].resource.blob)).toBe("\0*********\0");
  });
});

test("a 401 names every way to supply the missing credential", async () => {
  answerWith(() => HttpResponse.json({}, { status: 401 }));
  const text = textOf(await runtimeFor(secured({ login: basic, shopKey: key("header", "X-K") })).callTool("act"));
  expect(text).toContain("set LOGIN_USERNAME and LOGIN_PASSWORD, or set SHOP_KEY.");
});
