import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { parseManifest } from "@toolweft/manifest";
import { createMcpRuntime } from "@toolweft/runtime";
import { expect, onTestFinished } from "vitest";
import { compile } from "./documents.ts";

/** An API on loopback that gives its replies in order, and then the last one again. */
export async function mockApi(replies = [{}]) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const { status = 200, headers, json, body, hangs, breaks } = replies[Math.min(requests.length, replies.length - 1)];
    const bytes = await buffer(request);
    requests.push({ route: `${request.method} ${request.url}`, headers: request.headers, bytes, body: String(bytes) });
    if (breaks) request.socket.destroy();
    if (hangs || breaks) return;
    response.writeHead(status, { "content-type": "application/json", ...headers });
    response.end(body ?? JSON.stringify(json ?? {}));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return { requests, url: `http://127.0.0.1:${server.address().port}` };
}

/** Calls `main` from a manifest that has been stored and read again. */
export async function callMain(row, runner, options = {}) {
  const { document, documents, inputs = {}, replies, credentials, onRuntime } = row;
  const { manifest, problems } = compile(document, { documents });
  expect(problems.filter(({ severity }) => severity === "error")).toEqual([]);
  const { url, requests } = await mockApi(replies);
  const stored = parseManifest(JSON.stringify(manifest));
  const runtime = createMcpRuntime(stored, { workflows: runner, baseUrls: { api: url }, credentials });
  onRuntime?.(runtime);
  const events = [];
  const result = await runtime.callTool("main", inputs, { onStep: (event) => events.push(event), ...options });
  return { result, report: result.content[0].text, requests, events, url };
}

/**
 * Checks one case of the table on a runner. A case has a `document`, and may have `inputs`, `replies` and `limits`.
 * It expects `sends`, `outputs`, the `bodies` sent, the texts that a failure `reports`, and whatever `check` asserts.
 */
export async function checkCase(row, runner) {
  const outcome = await callMain(row, runner);
  const { result, report, requests } = outcome;
  expect(Boolean(result.isError), report).toBe(Boolean(row.reports));
  for (const part of row.reports ?? []) expect(report).toMatch(part);
  if (row.sends) expect(requests.map(({ route }) => route)).toEqual(row.sends);
  if (row.outputs) expect(result.structuredContent).toEqual(row.outputs);
  if (row.bodies) expect(requests.filter(({ body }) => body).map(({ body }) => body)).toEqual(row.bodies);
  row.check?.(outcome);
}
