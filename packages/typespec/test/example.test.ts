import { join } from "node:path";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { createMcpHandler } from "@modelcontextprotocol/server";
import { expect, onTestFinished, test } from "vitest";
import { compileStrictly, STRICT_PROJECT } from "../../../test-support/typescript.ts";
import { folderWith, loopback, serve, toolweft } from "../../toolweft/test/support.ts";
import { emit, PACKAGE, projectWith, textIn } from "./support.ts";

const TOKEN = "the-owners-token";
const authorization = `Bearer ${TOKEN}`;
const PICTURE = Buffer.from([137, 80, 78, 71, 0, 255]);
const json = (method, body) => ({
  method,
  body: JSON.stringify(body),
  headers: { "content-type": "application/json" },
});
const form = new FormData();
form.set("file", new Blob([PICTURE]));

const milk = { text: "Milk", labels: ["to buy", "cold"] };
const shown = { id: 1, ...milk };

/** A tool's call, the same as a request, and the answer to both. */
const STORY = [
  [
    "Notes_add",
    { body: { ...milk, pin: "1234" } },
    ["/notes", json("POST", { ...milk, pin: "1234" })],
    { status: 201, body: shown },
  ],
  [
    "Notes_add",
    { body: { text: "Call" } },
    ["/notes", json("POST", { text: "Call" })],
    { status: 201, body: { id: 2, text: "Call" } },
  ],
  [
    "Notes_list",
    { labels: milk.labels },
    ["/notes?labels=to+buy,cold"],
    { status: 200, total: "1", body: { notes: [shown] } },
  ],
  ["Notes_list", { limit: 1 }, ["/notes?limit=1"], { status: 200, total: "2", body: { notes: [shown] } }],
  ["Notes_read", { id: 9 }, ["/notes/9"], { status: 404, body: { reason: "There is no such note." } }],
  [
    "Notes_attach",
    { id: 1, body: { file: PICTURE.toString("base64") } },
    ["/notes/1/picture", { method: "PUT", body: form }],
    { status: 204 },
  ],
  ["Notes_picture", { id: 1 }, ["/notes/1/picture"], { status: 200, body: PICTURE.toString("base64") }],
  ["Notes_read", { id: 1 }, ["/notes/1"], { status: 200, body: shown }],
];

async function listening(handle) {
  const { url } = await loopback(async (response, { method, url: path, headers, bytes }) => {
    const answer = await handle(
      new Request(`${url}${path}`, { method, headers, body: bytes.length > 0 ? bytes : undefined }),
    );
    response.writeHead(answer.status, Object.fromEntries(answer.headers)).end(Buffer.from(await answer.arrayBuffer()));
  });
  return url;
}

async function toldOverHttp(url) {
  const answers = [];
  for (const [, , [path, init]] of STORY) {
    const response = await fetch(url + path, { ...init, headers: { ...init?.headers, authorization } });
    const bytes = Buffer.from(await response.arrayBuffer());
    const body =
      response.headers.get("content-type") === "image/png"
        ? bytes.toString("base64")
        : bytes.length > 0
          ? JSON.parse(`${bytes}`)
          : undefined;
    answers.push({ status: response.status, total: response.headers.get("x-total") ?? undefined, body });
  }
  return answers;
}

async function toldOverMcp(client) {
  // Having listed the tools, the client holds each result to its output schema.
  const { tools } = await client.listTools();
  expect(tools.map(({ name }) => name).sort()).toEqual(
    [...new Set(STORY.map(([name]) => name)), "read_resource"].sort(),
  );
  const answers = [];
  for (const [name, input] of STORY) {
    const { content, structuredContent, isError, _meta } = await client.callTool({ name, arguments: input });
    const body = isError ? JSON.parse(content[0].text.split("\n").at(-1)) : (structuredContent ?? content[0].data);
    answers.push({ status: _meta.status, total: _meta.headers["x-total"], body });
  }
  return answers;
}

test("the example's one handler object answers alike over HTTP, over MCP in process, and through toolweft serve", async () => {
  const files = ["main.tsp", "tspconfig.yaml", "notebook.ts"].map((name) => [name, textIn(PACKAGE, `example/${name}`)]);
  const folder = projectWith({ ...Object.fromEntries(files), ...STRICT_PROJECT });
  expect(await emit(folder)).toEqual([]);
  expect(await compileStrictly(folder)).toBe("");
  const { notebook } = await import(join(folder, "notebook.ts"));
  const expected = STORY.map(([, , , answer]) => answer);

  expect(await toldOverHttp(await listening(notebook(TOKEN).fetch))).toEqual(expected);

  const client = new Client({ name: "tests", version: "1" });
  onTestFinished(() => client.close());
  const endpoint = new URL(await listening(createMcpHandler(notebook(TOKEN).mcpServer).fetch));
  await client.connect(new StreamableHTTPClientTransport(endpoint, { requestInit: { headers: { authorization } } }));
  expect(await toldOverMcp(client)).toEqual(expected);

  const args = [join(folder, "main.tsp"), "--base-url", await listening(notebook(TOKEN).fetch)];
  expect(await toldOverMcp((await serve(args, { env: { API_KEY: TOKEN } })).client)).toEqual(expected);
});

test("without the emitter, the CLI says what to add", async () => {
  const { code, stderr } = await toolweft(["inspect", "main.tsp"], { cwd: folderWith({ "main.tsp": "" }) });
  expect([code, stderr]).toEqual([1, expect.stringContaining("Reading TypeSpec needs @toolweft/typespec")]);
});
