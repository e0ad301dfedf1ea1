import { execFile } from "node:child_process";
import { readdirSync } from "node:fs";
import { promisify } from "node:util";
import { buildMcpManifest } from "@toolweft/core";
import { createMcpRuntime, credentialsFromEnv } from "@toolweft/runtime";
import { describe, expect, it } from "vitest";
import { folderWith } from "../../../test-support/folders.ts";
import { loopback } from "../../../test-support/loopback.ts";
import { hasProgram } from "../../../test-support/programs.ts";
import {
  binary,
  bodyOf,
  codeBlocks,
  integer,
  listOf,
  objectOf,
  oneOperation,
  parameter,
  referencesOf,
  securedBy,
  string,
} from "./helpers.ts";

const AWKWARD = 'it\'s "so" $HOME $(touch x) `touch y` ``` \\n [1-3] {a,b} * ! ; & # ü';
const LINES = `@first\n${AWKWARD}\n\`\`\`\nlast`;
const example = (value, schema = string) => ({ ...schema, example: value });
const required = (place, name, schema = string, rest = {}) =>
  parameter(place, name, schema, { required: true, ...rest });
const fields = (properties) => objectOf(properties, { required: Object.keys(properties) });
const sends = (schema, mediaType = "application/json", rest = {}) =>
  oneOperation("POST /things", { requestBody: { required: true, ...bodyOf(schema, mediaType, rest) } });
const signedBy = (schemes, route = "GET /things", operation = {}) =>
  oneOperation(
    route,
    operation,
    securedBy(schemes, [Object.fromEntries(Object.keys(schemes).map((name) => [name, []]))]),
  );
const key = (place, name) => ({ type: "apiKey", in: place, name });

const CASES = {
  "placeholders and limit": oneOperation("GET /things/{id}", {
    parameters: [parameter("path", "id"), parameter("query", "limit", integer), parameter("query", "other")],
  }),
  "awkward text in every place": oneOperation("DELETE /it's/$x/(y)!/{id}", {
    parameters: [
      required("path", "id", example(AWKWARD)),
      required("query", "q[]", example(LINES)),
      required("header", "X-Note", example(AWKWARD)),
      required("cookie", "note", example(AWKWARD)),
    ],
  }),
  "brackets that curl would expand": oneOperation("GET /things", {
    parameters: [required("query", "range", example("[1-3]"), { allowReserved: true })],
  }),
  "styles and known values": oneOperation("GET /things/{ids}?fixed=1", {
    parameters: [
      required("path", "ids", listOf(integer), { style: "matrix" }),
      required("query", "filter", fields({ a: string }), { style: "deepObject" }),
      required("header", "Version", { enum: ["2"] }),
    ],
  }),
  "examples that cannot be sent": oneOperation("GET /things/{id}", {
    parameters: [required("path", "id", example("..")), required("header", "X-Note", example(LINES))],
  }),
  HEAD: oneOperation("HEAD /things"),
  "a POST without a body": oneOperation("POST /things"),
  JSON: sends(fields({ text: example(LINES), [AWKWARD]: integer, ["__proto__"]: string })),
  "a form": sends(fields({ text: example(LINES), meta: fields({ a: string }) }), "application/x-www-form-urlencoded", {
    encoding: { meta: { style: "deepObject", explode: true } },
  }),
  text: sends(example(LINES), "text/plain"),
  bytes: sends(binary, "application/octet-stream"),
  multipart: sends(
    fields({ file: binary, text: example(LINES), meta: fields({ a: example(AWKWARD) }), 'a="b"': example("<FILE") }),
    "multipart/form-data",
  ),
  "typed parts of another multipart": sends(fields({ file: binary, note: example(";type=x") }), "multipart/related", {
    encoding: { file: { contentType: "image/png" }, note: { contentType: "text/plain; headers=@FILE" } },
  }),
  "a bearer token": signedBy({ token: { type: "http", scheme: "bearer" } }),
  Basic: signedBy({ login: { type: "http", scheme: "basic" } }),
  "keys in every place": signedBy(
    { a: key("header", "X-$Key!"), b: key("query", "k&y"), c: key("cookie", "id") },
    "GET /things",
    {
      parameters: [required("cookie", "theme"), required("query", "q")],
    },
  ),
  "a query key beside a body": signedBy({ b: key("query", "key") }, "PUT /things", {
    requestBody: bodyOf(fields({ a: string })),
  }),
  "a query key without a body": signedBy({ b: key("query", "key") }, "POST /things"),
};

const VARIABLES = { TOKEN: "t0ken $x", LOGIN_USERNAME: "ann", LOGIN_PASSWORD: "p:w $d", A: "a'a", B: "b+b/=&", C: "c" };

/** What the API sees, without what only tells the two clients apart. */
function seen({ method, url, headers, bytes }) {
  const { host, connection, "user-agent": _, "content-length": length, ...rest } = headers;
  for (const name of ["accept-encoding", "accept-language", "sec-fetch-mode"]) delete rest[name];
  const boundary = /boundary=(.*)/.exec(rest["content-type"] ?? "")?.[1] ?? "no boundary";
  const sameCase = url.replace(/%[\da-f]{2}/g, (escaped) => escaped.toUpperCase());
  const sameOrder = bytes.toString("latin1").replace(/^(Content-Type: .*\r\n)(Content-Disposition: .*\r\n)/gm, "$2$1");
  const parts = [sameCase, JSON.stringify(rest, Object.keys(rest).sort()), sameOrder];
  return [method, ...parts.map((text) => text.replaceAll(boundary, "BOUNDARY"))];
}

/** Runs the curl example, then makes the tool call that the skill shows for the same operation. */
async function bothRequests(description, shell, variables, { baseUrlByVariable = false, ...curation } = {}) {
  const api = await loopback();
  const options = baseUrlByVariable ? curation : { ...curation, baseUrls: api.url };
  const [command] = codeBlocks(referencesOf(description, options), "sh");
  const cwd = folderWith({ FILE: Buffer.from("BASE64CONTENT000", "base64") });
  const env = { PATH: process.env.PATH, API_BASE_URL: api.url, ...variables };
  await promisify(execFile)(shell, ["-c", command], { cwd, env });
  expect(readdirSync(cwd)).toEqual(["FILE"]);

  const call = JSON.parse(codeBlocks(referencesOf(description, { ...curation, via: "mcp" }), "json")[0]);
  const manifest = buildMcpManifest(description, curation);
  const runtime = createMcpRuntime(manifest, {
    baseUrls: api.url,
    credentials: credentialsFromEnv(manifest, env),
    variables: env,
  });
  const result = await runtime.callTool(call.name, call.arguments);
  expect(result.isError, result.content[0]?.text).toBeFalsy();
  expect(api.requests).toHaveLength(2);
  return api.requests.map(seen);
}

describe.runIf(hasProgram("curl")).each(["sh", "bash"].filter(hasProgram))("in %s, curl", (shell) => {
  it.each(Object.entries(CASES))("sends what the runtime sends: %s", async (_, description) => {
    const [byCurl, byRuntime] = await bothRequests(description, shell, VARIABLES);
    expect(byCurl).toEqual(byRuntime);
  });

  it("sends API_KEY where the description names no scheme", async () => {
    const [byCurl, byRuntime] = await bothRequests(CASES.HEAD, shell, { API_KEY: "secret" });
    expect(byCurl).toEqual(byRuntime);
    expect(byCurl[2]).toContain("Bearer secret");
  });

  it.each(["body", "flat", "grouped"])("sends the owner's values as a tool of the layout %s does", async (layout) => {
    const description = oneOperation("POST /{owner}/things", {
      parameters: [parameter("path", "owner"), required("query", "q")],
      requestBody: bodyOf(fields({ title: string, team: string })),
    });
    const curation = { layout, fixed: { owner: "acme", team: "blue" }, headers: { "X-Tenant": { env: "TENANT" } } };
    const [byCurl, byRuntime] = await bothRequests(description, shell, { TENANT: "t1" }, curation);
    expect(byCurl).toEqual(byRuntime);
    expect(byCurl.join()).toMatch(/acme.*t1.*blue/);
  });

  it("takes the address from API_BASE_URL where the description names none", async () => {
    const description = { ...CASES["awkward text in every place"], servers: [] };
    const [byCurl, byRuntime] = await bothRequests(description, shell, {}, { baseUrlByVariable: true });
    expect(byCurl).toEqual(byRuntime);
  });
});
