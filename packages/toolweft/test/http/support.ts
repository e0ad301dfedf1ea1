import { spawn } from "node:child_process";
import { once } from "node:events";
import { request } from "node:http";
import { text } from "node:stream/consumers";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { onTestFinished, vi } from "vitest";
import { CLI, describeApi, parameter, securedBy } from "../support.ts";

export * from "../support.ts";

export const MODERN = { versionNegotiation: { mode: { pin: "2026-07-28" } } };

const oauth = { type: "oauth2", flows: { implicit: { authorizationUrl: "https://auth.test", scopes: {} } } };
const needs = (scope) => [{ oauth: [scope] }, { key: [] }];

export const shop = describeApi(
  {
    "GET /orders/{id}": {
      operationId: "getOrder",
      tags: ["orders"],
      parameters: [parameter("path", "id")],
      security: needs("read"),
    },
    "DELETE /orders/{id}": {
      operationId: "deleteOrder",
      tags: ["secret"],
      parameters: [parameter("path", "id")],
      security: needs("write"),
    },
    "GET /countries": { operationId: "getCountries", security: needs("write") },
  },
  securedBy({ oauth, key: { type: "apiKey", in: "header", name: "X-Key" } }, []),
);

const step = (stepId, operationId) => ({ stepId, operationId, parameters: [{ name: "id", in: "path", value: "7" }] });
export const shopFlows = {
  arazzo: "1.0.1",
  info: { title: "Flows", version: "1" },
  sourceDescriptions: [{ name: "shop", type: "openapi", url: "./shop.json" }],
  workflows: [{ workflowId: "withdraw", steps: [step("look", "getOrder"), step("remove", "deleteOrder")] }],
};

/** The official client over HTTP. */
export async function connectTo(
  url,
  { headers = {}, clientOptions = {}, authProvider = undefined, onQuestion = undefined } = {},
) {
  const client = new Client(
    { name: "tests", version: "1" },
    { ...clientOptions, capabilities: onQuestion ? { elicitation: {} } : {} },
  );
  if (onQuestion) client.setRequestHandler("elicitation/create", ({ params }) => onQuestion(params));
  onTestFinished(() => client.close());
  await client.connect(new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers }, authProvider }));
  return {
    client,
    names: async () => (await client.listTools()).tools.map(({ name }) => name),
    call: (name, input = {}, options = undefined) => client.callTool({ name, arguments: input }, options),
  };
}

/** One bare request, which unlike `fetch` may state any Host. */
export async function post(url, message, headers = {}) {
  const base = { "content-type": "application/json", accept: "application/json, text/event-stream" };
  const sending = request(url, { method: "POST", headers: { ...base, ...headers } });
  sending.end(typeof message === "string" ? message : JSON.stringify(message));
  const [response] = await once(sending, "response");
  const body = await text(response);
  return {
    status: response.statusCode,
    headers: response.headers,
    json: () => JSON.parse(/^data: (.*)$/m.exec(body)?.[1] ?? body),
  };
}

export const callMessage = (name, input = {}, rest = {}) => ({
  jsonrpc: "2.0",
  id: 1,
  method: "tools/call",
  params: { name, arguments: input, ...rest },
});

/** A call of the 2026-07-28 revision from a client that can ask its user. */
export function postModernCall(url, name, input, rest = {}, headers = {}) {
  const _meta = {
    "io.modelcontextprotocol/protocolVersion": "2026-07-28",
    "io.modelcontextprotocol/clientCapabilities": { elicitation: { form: {} } },
  };
  const standard = { "mcp-protocol-version": "2026-07-28", "mcp-method": "tools/call", "mcp-name": name };
  return post(url, callMessage(name, input, { _meta, ...rest }), { ...standard, ...headers });
}

/** Starts a program for one test, and waits until it has printed `ready`. */
export async function startProgram(command, args, ready, options = {}) {
  const child = spawn(command, args, options);
  const exited = once(child, "exit");
  let output = "";
  for (const stream of [child.stdout, child.stderr])
    stream.on("data", (chunk) => {
      output += chunk;
    });
  onTestFinished(async () => {
    child.kill("SIGKILL");
    await exited;
  });
  const match = await vi.waitFor(
    () => ready.exec(output) ?? Promise.reject(new Error(`${command} said: ${output}`)),
    50_000,
  );
  return { child, exited, match, output: () => output };
}

export async function serveOverHttp(args, { cwd, env = {}, port = 0 }) {
  const program = await startProgram(
    process.execPath,
    [CLI, "serve", ...args, "--http", String(port)],
    /Serving at (\S+)/,
    {
      cwd,
      env,
    },
  );
  return { ...program, url: program.match[1] };
}
