import { expect, test } from "vitest";
import { loopback, oneOperation, runtimeFor, securedBy, textOf } from "./support.ts";

const key = { type: "apiKey", in: "header", name: "Authorization" };
const basic = { type: "http", scheme: "basic" };
const HEX = "1971800d4d82861d8f2c1651fea4d212";

async function echoed(body, { scheme = key, credential = undefined, type = "text/plain", query = "", headers = {} }) {
  const api = await loopback((response) => response.writeHead(200, { "content-type": type }).end(body));
  const options = { baseUrls: api.url + query, credentials: { k: credential }, headers };
  const runtime = runtimeFor(oneOperation("GET /x", {}, securedBy({ k: scheme })), options);
  const result = await runtime.callTool("act");
  return { api, runtime, result, text: textOf(result) };
}

test.each([
  ["Tr0ub4dor&3xyz", "Tr0ub4dor&amp;3xyz"],
  ["Tr0ub4dor&3xyz", "Tr0ub4dor&#x26;3xyz"],
  ["abc+def/ghi=", "abc%2bdef%2Fghi%253d"],
  ["abc+def/ghi=", String.raw`abc\u002Bdef\/ghi\u003d`],
  ["blåbær 🫐 100%", "bl%C3%A5b%c3%a6r+\\ud83e\\uded0%20100%25"],
  ['Token token="abcdefgh12345", v=2', "abcdefgh12345"],
])("%s is masked where it comes back as %s", async (credential, spelt) => {
  expect((await echoed(`<${spelt}>`, { credential })).text).toBe("<***>");
});

test("a secret of any length is masked", async () => {
  const credential = Array.from({ length: 1000 }, (_, index) => index).join("+/");
  expect((await echoed(`<${encodeURIComponent(credential)}>`, { credential })).text).toMatch(/^<\*+>$/);
});

test("each long value of a configured cookie is masked", async () => {
  const headers = { Cookie: "sid=abcdefgh12345; lang=en" };
  expect((await echoed("abcdefgh12345 en", { headers })).text).toBe("*** en");
});

test.each([
  [`${HEX}:api_token`, `${HEX} api_token`, "*** api_token"],
  [`AC${HEX}:0123456789abcdef`, `AC${HEX} 0123456789abcdef`, `AC${HEX} ***`],
])("of the login %s, only the secret half is masked", async (credential, body, shown) => {
  expect((await echoed(body, { scheme: basic, credential })).text).toBe(shown);
});

test("a key in the base URL is sent, and shown nowhere", async () => {
  const query = "?api_key=sekret12345&v=2";
  const { api, runtime, result } = await echoed("%PDF", { type: "application/pdf", query });
  expect(api.routes()).toEqual([`GET /x${query}`]);
  const shown = `${api.url}/x?api_key=***&v=2`;
  expect([result.content[0].resource.uri, (await runtime.previewCall("act")).url]).toEqual([shown, shown]);
});

test("masked JSON keeps the digits of its other numbers", async () => {
  const json = (secret) => `{"a":${secret},"id":9007199254740993,"p":0.12345678901234567890}`;
  const { text, result } = await echoed(json("12345670"), { credential: "12345670", type: "application/json" });
  expect([text, result.structuredContent.a]).toEqual([json('"***"'), "***"]);
});

test("bytes that were masked say so", async () => {
  const options = { credential: "sekret-12345", type: "application/octet-stream" };
  expect((await echoed("k=sekret-12345", options)).text).toMatch(/masked/);
  expect((await echoed("k=other", options)).text).toBe("");
});

test("a configured secret stays masked however many tokens come and go", async () => {
  let tokens = 0;
  const runtime = runtimeFor(oneOperation("GET /x", {}, securedBy({ k: key })), {
    credentials: { k: () => `token-number-${tokens++}` },
    headers: { "X-Api-Key": HEX },
    fetch: async (_, { headers }) => new Response(`${headers["x-api-key"]} ${headers.authorization}`),
  });
  const texts = new Set();
  for (let call = 0; call < 510; call++) texts.add(textOf(await runtime.callTool("act")));
  expect([...texts]).toEqual(["*** ***"]);
});

test("a refresh token that was rotated long ago is masked when its server repeats it", async () => {
  const oauth = { type: "oauth2", flows: { clientCredentials: { tokenUrl: "https://things.test/token", scopes: {} } } };
  const grants = [{ access_token: "access-token", refresh_token: "rotated-secret" }];
  let tokens = 0;
  const fetch = async (url, { body }) => {
    if (!url.endsWith("/token")) return new Response("", { status: tokens > 505 ? 401 : 200 });
    return Response.json(grants.pop() ?? { error: "invalid_grant", error_description: body });
  };
  const secured = { ...securedBy({ k: { ...key, name: "X-Key" }, o: oauth }), security: [{ k: [], o: [] }] };
  const runtime = runtimeFor(oneOperation("GET /x", {}, secured), {
    credentials: { k: () => `token-number-${tokens++}`, o: { clientId: "id", refreshToken: "first-secret" } },
    fetch,
  });
  while (tokens < 505) await runtime.callTool("act");
  expect(textOf(await runtime.callTool("act"))).toContain("refresh_token=***");
});
