import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { Miniflare } from "miniflare";
import { buildMcpManifest } from "toolweft";
import { expect, onTestFinished, test } from "vitest";
import { connectTo, loopback, MODERN, sendJson, shop, textOf } from "./support.ts";

test("the handler checks arguments and calls the API inside workerd", async () => {
  const api = await loopback((response, { url }) => sendJson(response, { url }));
  const contents = `
    import { createMcpRuntime } from "@toolweft/runtime";
    import { createHttpHandler } from "@toolweft/server";
    const { fetch } = createHttpHandler(createMcpRuntime(${JSON.stringify(buildMcpManifest(shop))}, { baseUrls: "${api.url}" }));
    export default { fetch };`;
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: fileURLToPath(new URL("../..", import.meta.url)) },
    bundle: true,
    format: "esm",
    conditions: ["workerd"],
    write: false,
    logLevel: "error",
  });
  const manifest = {
    mainModule: "worker.mjs",
    modules: { "worker.mjs": { type: "esm", contents: outputFiles[0].text } },
  };
  const config = { name: "worker", compatibilityDate: "2026-12-01", manifest };
  const worker = new Miniflare({ workers: [{ config }], cf: false, host: "127.0.0.1" });
  onTestFinished(() => worker.dispose());

  for (const clientOptions of [{}, MODERN]) {
    const { call } = await connectTo(new URL("/mcp", await worker.ready), { clientOptions });
    expect((await call("get_order", { id: "1" })).structuredContent).toEqual({ url: "/orders/1" });
    expect(textOf(await call("get_order", { id: {} }))).toMatch(/Nothing was sent[\s\S]*id.*string/);
  }
  expect(api.requests).toHaveLength(2);
});
