import { trace } from "@opentelemetry/api";
import { InMemorySpanExporter, SimpleSpanProcessor, TracerProvider } from "@opentelemetry/sdk-trace";
import { buildMcpManifest, createMcpRuntime, parseArazzo, serveHttp } from "toolweft";
import { expect, onTestFinished, test } from "vitest";
import { callMessage, loopback, post, sendJson, shop, shopFlows } from "./support.ts";

const [TRACE, PARENT] = ["0af7651916cd43dd8448eb211c80319c", "b7ad6b7169203331"];
const traceparent = `00-${TRACE}-${PARENT}-01`;

async function start() {
  const api = await loopback((response, { method }) => sendJson(response, {}, method === "GET" ? 200 : 409));
  const manifest = buildMcpManifest(shop, { arazzo: parseArazzo(JSON.stringify(shopFlows)) });
  const { url, close } = await serveHttp(
    createMcpRuntime(manifest, { baseUrls: api.url, credentials: { oauth: "shop-secret" } }),
    { port: 0 },
  );
  onTestFinished(close);
  return { api, url };
}

test("without a tracer, a caller's trace is passed on and none is made up", async () => {
  const { api, url } = await start();
  for (const headers of [{ traceparent }, { traceparent: "nonsense" }, {}])
    await post(url, callMessage("get_order", { id: "1" }), headers);
  expect(api.requests.map(({ headers }) => headers.traceparent)).toEqual([traceparent, undefined, undefined]);
});

test("a call, its steps and their requests are nested spans of the caller's trace", async () => {
  const exporter = new InMemorySpanExporter();
  trace.setGlobalTracerProvider(new TracerProvider({ spanProcessors: [new SimpleSpanProcessor({ exporter })] }));
  const { api, url } = await start();
  await post(url, callMessage("withdraw", {}, { _meta: { traceparent } }));

  const spans = exporter.getFinishedSpans();
  const nameOf = (id) => spans.find((span) => span.spanContext().spanId === id)?.name ?? id;
  expect(
    spans.map((span) => [span.name, nameOf(span.parentSpanContext.spanId), span.attributes["error.type"]]),
  ).toEqual([
    ["GET /orders/{id}", "step look", undefined],
    ["step look", "tools/call withdraw", undefined],
    ["DELETE /orders/{id}", "step remove", "409"],
    ["step remove", "tools/call withdraw", "step_failed"],
    ["tools/call withdraw", PARENT, "tool_error"],
  ]);
  expect(spans.at(-1).attributes).toMatchObject({
    "mcp.method.name": "tools/call",
    "gen_ai.tool.name": "withdraw",
    "jsonrpc.request.id": "1",
  });
  expect(api.requests[0].headers.traceparent).toBe(`00-${TRACE}-${spans[0].spanContext().spanId}-01`);
  expect(JSON.stringify(spans.map(({ attributes }) => attributes))).not.toMatch(/shop-secret|orders\/7/);
});
