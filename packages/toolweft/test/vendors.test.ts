// What well-known APIs need of a request, each as the smallest description of our own that has its trait.
import { buildMcpManifest, createMcpRuntime, credentialsFromEnv } from "toolweft";
import { expect, test } from "vitest";
import {
  binary,
  bodyOf,
  formDataOf,
  integer,
  listOf,
  loopback,
  objectOf,
  oneOperation,
  parameter,
  securedBy,
  string,
} from "./support.ts";

const FORM = "application/x-www-form-urlencoded";
const oauth = { type: "oauth2", flows: { implicit: { authorizationUrl: "https://auth.test", scopes: {} } } };
const basic = { type: "http", scheme: "basic" };
const swagger = (path, method, operation, rest = {}) => ({
  swagger: "2.0",
  info: { title: "Things", version: "2024-03-01" },
  paths: { [path]: { [method]: { operationId: "act", responses: {}, ...operation } } },
  ...rest,
});

async function sent(description, args, env = { API_KEY: "the-token" }) {
  const api = await loopback();
  const manifest = buildMcpManifest(description);
  const runtime = createMcpRuntime(manifest, { baseUrls: api.url, credentials: credentialsFromEnv(manifest, env) });
  expect(await runtime.callTool("act", args)).not.toHaveProperty("isError");
  const [request] = api.requests;
  return { ...request, target: decodeURIComponent(request.url), authorization: request.headers.authorization };
}

test("GitHub: no scheme is declared, and a file's path keeps its slashes", async () => {
  const parameters = [parameter("path", "path", string, { "x-multi-segment": true })];
  const description = oneOperation("PUT /contents/{path}", {
    parameters,
    requestBody: bodyOf(objectOf({ content: string })),
  });
  expect(await sent(description, { path: "docs/a b.md", body: { content: "aGk=" } })).toMatchObject({
    url: "/contents/docs/a%20b.md",
    authorization: "Bearer the-token",
    text: '{"content":"aGk="}',
  });
});

test("Stripe: a read has a declared body that is not sent, and forms nest", async () => {
  const security = securedBy({ basicAuth: basic, bearerAuth: { type: "http", scheme: "bearer" } });
  const deep = { style: "deepObject", explode: true };
  const parameters = [
    parameter("query", "created", { anyOf: [objectOf({ gte: integer }), integer] }, deep),
    parameter("query", "expand", listOf(), deep),
  ];
  const read = oneOperation("GET /customers", { parameters, requestBody: bodyOf(objectOf({}), FORM) }, security);
  const request = await sent(read, { created: { gte: 5 }, expand: ["data.x"] });
  expect(request).toMatchObject({
    target: "/customers?created[gte]=5&expand[]=data.x",
    authorization: "Bearer the-token",
    text: "",
  });

  const requestBody = bodyOf(objectOf({ items: listOf(objectOf({ price: string })), metadata: objectOf({}) }), FORM, {
    encoding: { items: deep, metadata: deep },
  });
  const { text } = await sent(oneOperation("POST /sessions", { requestBody }, security), {
    body: { items: [{ price: "p" }], metadata: { gone: "" } },
  });
  expect(decodeURIComponent(text)).toBe("items[0][price]=p&metadata[gone]=");
});

test("Twilio: Basic, comparisons in names, and repeated form keys", async () => {
  const parameters = [parameter("query", "DateSent"), parameter("query", "DateSent<")];
  const requestBody = bodyOf(objectOf({ To: string, MediaUrl: listOf() }), FORM);
  const description = oneOperation(
    "POST /Messages.json",
    { parameters, requestBody },
    securedBy({ accountSid_authToken: basic }),
  );
  const env = { ACCOUNT_SID_AUTH_TOKEN: "AC1:the-token" };
  expect(
    await sent(description, { DateSent_lt: "2024", body: { To: "+1555", MediaUrl: ["a", "b"] } }, env),
  ).toMatchObject({
    target: "/Messages.json?DateSent<=2024",
    authorization: `Basic ${btoa("AC1:the-token")}`,
    text: "To=%2B1555&MediaUrl=a&MediaUrl=b",
  });
});

test("Box: an upload's attributes are JSON and come before the file", async () => {
  const requestBody = bodyOf(objectOf({ file: binary, attributes: objectOf({ name: string }) }), "multipart/form-data");
  const request = await sent(oneOperation("POST /files/content#new", { requestBody }, securedBy({ oauth })), {
    body: { file: "aGk=", attributes: { name: "a" } },
  });
  const [attributes, file] = await formDataOf(request);
  expect([request.url, attributes, await file[1].text()]).toEqual([
    "/files/content",
    ["attributes", '{"name":"a"}'],
    "hi",
  ]);
});

test("Docker: Swagger 2.0 with an archive for a body", async () => {
  const parameters = [
    { name: "path", in: "query", type: "string" },
    { name: "archive", in: "body", schema: binary },
  ];
  const description = swagger("/archive", "put", {
    consumes: ["application/x-tar", "application/octet-stream"],
    parameters,
  });
  expect(await sent(description, { path: "/x", body: "AP8Q" }, {})).toMatchObject({
    target: "/archive?path=/x",
    headers: { "content-type": "application/x-tar" },
    bytes: Buffer.from([0, 255, 16]),
  });
});

test("Slack: the token parameter is the credential, not an argument", async () => {
  const token = {
    name: "token",
    in: "header",
    type: "string",
    required: true,
    description: "Authentication token. It needs a scope.",
  };
  const operation = {
    consumes: [FORM],
    parameters: [token, { name: "channel", in: "formData", type: "string" }],
    security: [{ slack: [] }],
  };
  const description = swagger("/chat.post", "post", operation, {
    securityDefinitions: { slack: { type: "oauth2", flow: "implicit" } },
  });
  expect(await sent(description, { body: { channel: "C1" } })).toMatchObject({
    authorization: "Bearer the-token",
    text: "channel=C1",
  });
});

test("Jira: a body may be a bare JSON string, and an attachment is declared as the whole body", async () => {
  const env = { LOGIN_USERNAME: "jo@example.test", LOGIN_PASSWORD: "the-token" };
  const post = (requestBody) => oneOperation("POST /x", { requestBody }, securedBy({ login: basic }));
  expect(await sent(post(bodyOf(string)), { body: "5b10" }, env)).toMatchObject({
    text: '"5b10"',
    authorization: `Basic ${btoa("jo@example.test:the-token")}`,
  });
  const form = await formDataOf(
    await sent(
      post(bodyOf(binary, "multipart/form-data")),
      { body: { file: { base64: "aGk=", filename: "a.txt" } } },
      env,
    ),
  );
  expect(form.get("file").name).toBe("a.txt");
});

test("Google Drive: two schemes take one token, which is not sent as the API key", async () => {
  const parameters = [
    parameter("query", "access_token", string, { description: "OAuth access token." }),
    parameter("query", "key", string, { description: "API key. It names your project." }),
    parameter("query", "q"),
  ];
  const description = oneOperation(
    "GET /files",
    { parameters },
    securedBy({ Oauth2: oauth, Oauth2c: oauth }, [{ Oauth2: [], Oauth2c: [] }]),
  );
  expect(await sent(description, { q: "name = 'a'" })).toMatchObject({
    target: "/files?q=name = 'a'",
    authorization: "Bearer the-token",
  });
});

test("Azure: api-version is filled in, and a scope keeps its slashes", async () => {
  const parameters = [
    { name: "scope", in: "path", type: "string", required: true, "x-ms-skip-url-encoding": true },
    { name: "api-version", in: "query", type: "string", required: true },
    { name: "$top", in: "query", type: "integer" },
  ];
  const { target } = await sent(swagger("/{scope}/locks", "get", { parameters }), {
    scope: "/subscriptions/s",
    top: 2,
  });
  expect(target).toBe("/subscriptions/s/locks?$top=2&api-version=2024-03-01");
});
