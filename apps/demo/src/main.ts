import { randomUUID } from "node:crypto";
import { fileURLToPath } from "node:url";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { startParcelsApi } from "./parcels-api.ts";

const cli = fileURLToPath(new URL("../bin/toolweft.cjs", import.meta.resolve("toolweft")));
const description = fileURLToPath(new URL("../parcels.yaml", import.meta.url));

const key = randomUUID();
const api = await startParcelsApi(key, (line) => console.log(`  the API saw  ${line}`));
console.log(`A small API is listening at ${api.url}. The official MCP client starts:\n`);
console.log(`  PARCELS_KEY=… toolweft serve parcels.yaml --base-url ${api.url}\n`);

const client = new Client({ name: "demo", version: "1.0.0" });
const args = [cli, "serve", description, "--base-url", api.url];
await client.connect(new StdioClientTransport({ command: process.execPath, args, env: { PARCELS_KEY: key } }));

console.log("tools/list");
for (const tool of (await client.listTools()).tools) console.log(`  ${tool.name}: ${tool.description}`);

async function call(name: string, input: Record<string, unknown>): Promise<unknown> {
  console.log(`\ntools/call ${name} ${JSON.stringify(input)}`);
  const { content, structuredContent } = await client.callTool({ name, arguments: input });
  for (const block of content)
    if (block.type === "text") console.log(`  the model reads  ${block.text.replaceAll("\n", "\n    ")}`);
  return structuredContent;
}

await call("create_parcel", { body: { to: "Oslo", speed: "warp" } });
const { id } = (await call("create_parcel", { body: { to: "Oslo", speed: "express" } })) as { id: string };
await call("get_parcel", { parcelId: id });

await client.close();
api.close();
console.log("\nTry your own: node packages/toolweft/bin/toolweft.cjs inspect openapi.yaml");
