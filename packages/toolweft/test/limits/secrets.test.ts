import { createPrivateKey } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { selfSigned } from "../../../../test-support/certificates.ts";
import {
  connectTo,
  describeApi,
  flowsOf,
  folderWith,
  hasProgram,
  loopback,
  parameter,
  securedBy,
  sendJson,
  serve,
  serveOverHttp,
  toolweft,
} from "./support.ts";

/** Each has a heart that no escaping changes, and characters that every escaping does. */
const NAMES =
  "header query cookie basic bearer client refresh rotated access command passphrase caller extra address forwarded subject exchanger exchanged".split(
    " ",
  );
const heartOf = (name) => `Zq7${name}Wx93k`;
const SECRET = Object.fromEntries(NAMES.map((name) => [name, `${heartOf(name)}+/a=`]));

/** The heart as it is, in hexadecimal, and in base64 at each of its three alignments. */
const formsOf = (heart) => [
  heart,
  Buffer.from(heart).toString("hex"),
  ...[0, 1, 2].map((skipped) => btoa(heart.slice(skipped, skipped + 9))),
];
const leaksIn = (text) => NAMES.filter((name) => formsOf(heartOf(name)).some((form) => text.includes(form)));

const oauth = (tokenUrl) => ({ type: "oauth2", flows: { clientCredentials: { tokenUrl, scopes: {} } } });
const schemesAt = (url) => ({
  in_header: { type: "apiKey", in: "header", name: "X-A" },
  in_query: { type: "apiKey", in: "query", name: "a" },
  in_cookie: { type: "apiKey", in: "cookie", name: "a" },
  login: { type: "http", scheme: "basic" },
  bearer: { type: "http", scheme: "bearer" },
  printed: { type: "http", scheme: "bearer" },
  granted: oauth(`${url}/token`),
  refreshed: oauth(`${url}/token`),
  discovered: { type: "openIdConnect", openIdConnectUrl: `${url}/discovery` },
  refused: oauth(`${url}/refusing-token`),
});

/** Gives back all that it was sent, in the spellings that servers use, under names that give nothing away. */
function echo(response, { url, headers, text }) {
  const login = headers.authorization?.startsWith("Basic ") ? atob(headers.authorization.slice(6)) : "";
  const seen = [url, text, login, headers.authorization, headers.cookie, headers["x-a"], headers["x-token"]]
    .filter(Boolean)
    .join(" ");
  const spellings = [seen, decodeURIComponent(seen), encodeURIComponent(seen), seen.replaceAll("/", "&#x2F;")];
  if (url === "/discovery") return sendJson(response, { token_endpoint: `http://${headers.host}/token` });
  if (url === "/token") return sendJson(response, { access_token: SECRET.access, refresh_token: SECRET.rotated });
  if (url === "/exchange") return sendJson(response, { access_token: SECRET.exchanged });
  if (url === "/refusing-token")
    return sendJson(
      response,
      { error: "invalid_grant", error_description: `${"x".repeat(440)} ${spellings.join(" ")}` },
      400,
    );
  const how = url.split(/[/?]/)[2];
  const shown = { location: `/next?b=${spellings[2]}`, link: `</next?b=${spellings[2]}>; rel="next"`, etag: seen };
  if (how === "json") return sendJson(response, { spellings, [seen]: 1 }, 200, shown);
  if (how === "bytes")
    return response
      .writeHead(200, { "content-type": "application/pdf", "content-disposition": `attachment; filename="${seen}"` })
      .end(`\0${spellings}`);
  response
    .writeHead(401, { "content-type": "text/html", "www-authenticate": seen, ...shown })
    .end(spellings.join("\n"));
}

const decoded = (result) =>
  JSON.stringify(result) + result.content.map(({ resource }) => atob(resource?.blob ?? "")).join();

test.runIf(hasProgram("openssl"))(
  "no secret shows in a result, a log, a trace or a written file",
  async () => {
    const api = await loopback(echo);
    const schemes = schemesAt(api.url);
    const tools = Object.keys(schemes);
    const operations = tools.map((name) => [
      `GET /${name}/{how}`,
      { operationId: name, parameters: [parameter("path", "how")], security: [{ [name]: [] }] },
    ]);
    const stepOf = (name, how = "json") => ({
      stepId: `${name}_${how}`,
      operationId: name,
      parameters: [{ name: "how", in: "path", value: how }],
      outputs: { body: "$response.body", url: "$url" },
    });
    const steps = tools.filter((name) => name !== "refused").map((name) => stepOf(name));
    const outputs = Object.fromEntries(steps.map(({ stepId }) => [stepId, `$steps.${stepId}.outputs.body`]));
    const { cert, key } = selfSigned();
    const locked = { type: "pkcs8", format: "pem", cipher: "aes-128-cbc", passphrase: SECRET.passphrase };
    const given = {
      "api.json": describeApi(Object.fromEntries(operations), {
        ...securedBy(schemes, []),
        servers: [{ url: api.url }],
      }),
      "flows.json": flowsOf([
        { workflowId: "all", steps, outputs },
        { workflowId: "failing", steps: [...steps, stepOf("in_query", "error")] },
      ]),
      "key.pem": createPrivateKey(readFileSync(key)).export(locked),
      "print.cjs": "console.log(process.env.TO_PRINT)",
      "saved/.keep": "",
    };
    const cwd = folderWith(given);
    const env = {
      IN_HEADER: SECRET.header,
      IN_QUERY: SECRET.query,
      IN_COOKIE: SECRET.cookie,
      LOGIN: `ada:${SECRET.basic}`,
      BEARER: SECRET.bearer,
      TO_PRINT: SECRET.command,
      CALLER: SECRET.caller,
      EXTRA: SECRET.extra,
      TOOLWEFT_KEY_PASSPHRASE: SECRET.passphrase,
      REFRESHED_REFRESH_TOKEN: SECRET.refresh,
      REFUSED_REFRESH_TOKEN: SECRET.refresh,
    };
    for (const name of ["GRANTED", "DISCOVERED", "REFRESHED", "REFUSED"])
      Object.assign(env, { [`${name}_CLIENT_ID`]: "id", [`${name}_CLIENT_SECRET`]: SECRET.client });
    const inputs = ["api.json", "--arazzo", "flows.json"];
    const flags = [
      ...inputs,
      "--header",
      "X-Token: $EXTRA",
      "--cert",
      cert,
      "--key",
      "key.pem",
      "--credential-command",
      `printed="${process.execPath}" print.cjs`,
    ];
    const shown = new Map();

    const overStdio = await serve([...flags, "--files", "saved"], { cwd, env });
    const server = await serveOverHttp([...flags, "--auth-token", "CALLER"], { cwd, env });
    const overHttp = await connectTo(server.url, { headers: { authorization: `Bearer ${SECRET.caller}` } });
    for (const [way, { call, client }] of Object.entries({ overStdio, overHttp })) {
      const progress = [];
      for (const tool of tools)
        for (const how of ["json", "bytes", "error"])
          shown.set(`${way} ${tool} ${how}`, decoded(await call(tool, { how })));
      for (const flow of ["all", "failing"])
        shown.set(`${way} ${flow}`, decoded(await call(flow, {}, { onprogress: (note) => progress.push(note) })));
      shown.set(`${way} progress and tools`, JSON.stringify([progress, await client.listTools()]));
    }
    await expect.poll(server.output).toContain("failing");

    const forwarding = await serveOverHttp([...inputs, "--credential-header", "in_header=X-Mine"], { cwd });
    const asCaller = await connectTo(forwarding.url, { headers: { "x-mine": SECRET.forwarded } });
    for (const how of ["json", "bytes", "error"])
      shown.set(`forwarded ${how}`, decoded(await asCaller.call("in_header", { how })));
    await expect.poll(forwarding.output).toContain("in_header");

    const exchanging = await serveOverHttp(
      [
        ...inputs,
        "--trust-proxy",
        "--token-exchange",
        `granted=${api.url}/exchange`,
        "--token-exchange",
        `refused=${api.url}/refusing-token`,
      ],
      { cwd, env: { TOOLWEFT_EXCHANGE_CLIENT_ID: "id", TOOLWEFT_EXCHANGE_CLIENT_SECRET: SECRET.exchanger } },
    );
    const asSubject = await connectTo(exchanging.url, { headers: { authorization: `Bearer ${SECRET.subject}` } });
    for (const tool of ["granted", "refused"])
      for (const how of ["json", "bytes", "error"])
        shown.set(`exchanged ${tool} ${how}`, decoded(await asSubject.call(tool, { how })));
    for (const flow of ["all", "failing"]) shown.set(`exchanged ${flow}`, decoded(await asSubject.call(flow)));
    expect(shown.get("exchanged refused json")).toContain("invalid_grant");
    await expect.poll(exchanging.output).toContain("failing");
    shown.set("logs", overStdio.stderr() + server.output() + forwarding.output() + exchanging.output());

    const host = await loopback((response) => sendJson(response, given["api.json"]));
    const address = encodeURIComponent(SECRET.address);
    const fetched = `${host.url.replace("//", `//ada:${address}@`)}/api.json?key=${address}`;

    for (const [code, ...args] of [
      [1, "call", ...flags, "failing", "--trace", "trace.json", "--json", "--out", "answer.json"],
      [0, "call", ...flags, "login", '{"how":"json"}', "--dry-run"],
      [0, "inspect", ...inputs, "--json"],
      [0, "build", ...inputs, "--out", "manifest.json"],
      [0, "build", fetched, "--out", "fetched.json"],
      [1, "call", fetched, "bearer", '{"how":"json"}', "--credential", "bearer=BEARER"],
      [0, "export", ...inputs, "--out", "exported"],
      [0, "skill", ...inputs, "--out", "things"],
      [0, "config", ...flags, "--host", "claude-desktop", "--out", "host.json"],
    ]) {
      const ended = await toolweft(args, { cwd, env });
      expect(ended.code, ended.stderr).toBe(code);
      shown.set(args.join(" "), ended.stdout + ended.stderr);
    }
    for (const path of readdirSync(cwd, { recursive: true }))
      if (statSync(join(cwd, path)).isFile()) shown.set(path, path + readFileSync(join(cwd, path), "latin1"));

    const sent = JSON.stringify(
      [...api.requests, ...host.requests].map(({ url, headers, text }) => [url, headers, text]),
    );
    expect(NAMES.filter((name) => !leaksIn(sent).includes(name) && name !== "rotated")).toEqual([
      "passphrase",
      "caller",
    ]);
    expect(shown.get("overStdio all")).toContain("***");
    expect([...shown].flatMap(([where, text]) => leaksIn(text).map((name) => `${name} in ${where}`))).toEqual([]);
  },
  180_000,
);
