import { get } from "node:http";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { createMcpRuntime } from "toolweft";
import { expect, onTestFinished, test } from "vitest";
import { loopback } from "../../../test-support/loopback.ts";
import { manifest } from "../generated/manifest.ts";
import { SAMPLE_CREDENTIALS } from "../src/sign-in.ts";
import { PNG, startDemo } from "./support.ts";

async function connect({ printed }) {
  const { mcpServers } = JSON.parse(/^\{.*^\}/ms.exec(printed)[0]);
  const client = new Client({ name: "tests", version: "1" });
  await client.connect(new StreamableHTTPClientTransport(new URL(mcpServers.tea_shop.url)));
  onTestFinished(() => client.close());
  return { client, call: (name, input = {}) => client.callTool({ name, arguments: input }) };
}

const overHttp = ({ url }, credentials) =>
  createMcpRuntime(manifest, { baseUrls: `${url}api`, tokenUrls: `${url}oauth/token`, credentials });

test("prints the page's address first, also when its port is taken", async () => {
  const other = await loopback();
  const demo = await startDemo(other.port);
  expect(demo.printed.split("\n")[0]).toContain(demo.url);
  expect(demo.url).not.toContain(`:${other.port}/`);
  expect(await (await fetch(demo.url)).text()).toContain("<toolweft-flow");
});

test("the printed host config gives the official client the same shop as HTTP", async () => {
  const demo = await startDemo();
  const { client, call } = await connect(demo);
  const names = (await client.listTools()).tools.map(({ name }) => name);
  expect(names).toEqual(expect.arrayContaining(["buy_tea", "order_and_pay", "upload_product_photo"]));
  expect(names).not.toContain("reset_shop");
  expect((await client.readResource({ uri: "reference://categories" })).contents[0].text).toContain("oolong");

  const bought = await call("buy_tea", { sku: "tieguanyin" });
  expect(bought.structuredContent).toEqual({ orderId: 1001, totalCents: 2700, tracking: "TEA-1001" });
  const order = await overHttp(demo, SAMPLE_CREDENTIALS).callTool("get_order", { orderId: 1001 });
  expect(order.structuredContent).toMatchObject({ sku: "tieguanyin", state: "shipped" });

  await call("upload_product_photo", { sku: "assam", body: { photo: { base64: PNG, filename: "tin.png" } } });
  expect((await call("get_product_photo", { sku: "assam" })).content).toContainEqual(
    expect.objectContaining({ type: "image", mimeType: "image/png", data: PNG }),
  );
});

test("over HTTP, the workflow branches, nests and retries with the key and an OAuth token", async () => {
  const runtime = overHttp(await startDemo(), SAMPLE_CREDENTIALS);
  const run = async (inputs) => {
    const steps = [];
    await runtime.callTool("buy_tea", inputs, {
      onStep: ({ stepId, response, outcome }) => steps.push(`${stepId} ${response?.status ?? outcome}`),
    });
    return steps.join(", ");
  };
  expect(await Promise.all([run({ sku: "tieguanyin" }), run({ card: "expired" })])).toEqual([
    "checkStock 200, restock 200, order 201, pay 429, pay 200, checkout success, ship 200",
    "checkStock 200, order 201, pay 429, pay 402, checkout failure",
  ]);
});

test("refuses wrong credentials, a missing scope, another Host and another site's page", async () => {
  const demo = await startDemo();
  const refusal = async (credentials, name, input = {}) =>
    (await overHttp(demo, credentials).callTool(name, input)).content[0].text;
  const { staffLogin } = SAMPLE_CREDENTIALS;
  const ship = ["ship_order", { orderId: 1 }];
  expect(await refusal({ shopKey: "wrong" }, "list_products")).toContain("401");
  expect(await refusal({ staffLogin: { ...staffLogin, clientSecret: "wrong" } }, ...ship)).toContain("invalid_client");
  expect(await refusal({ staffLogin: { ...staffLogin, scopes: ["stock"] } }, ...ship)).toContain("403");

  const statusWith = (headers) =>
    new Promise((resolve) => get(`${demo.url}setup.json`, { headers }, (reply) => resolve(reply.resume().statusCode)));
  expect(await statusWith({})).toBe(200);
  expect(await statusWith({ host: "shop.example" })).toBe(403);
  expect(await statusWith({ origin: "https://shop.example" })).toBe(403);
});
