import { Client } from "@modelcontextprotocol/client";
import { InMemoryTransport, McpServer } from "@modelcontextprotocol/server";
import { buildMcpManifest } from "@toolweft/core";
import { createMcpRuntime } from "@toolweft/runtime";
import { registerTools } from "@toolweft/server";

export * from "../../../test-support/descriptions.ts";
export * from "../../../test-support/loopback.ts";

/** The official client, connected to a server over one description. */
export async function connect(
  description,
  { url = "http://127.0.0.1", build = {}, wrap = (runtime) => runtime, ...options } = {},
) {
  const server = new McpServer({ name: "tests", version: "1" });
  registerTools(server, wrap(createMcpRuntime(buildMcpManifest(description, build), { baseUrls: url })), options);
  const [near, far] = InMemoryTransport.createLinkedPair();
  const client = new Client({ name: "tests", version: "1" });
  await Promise.all([server.connect(far), client.connect(near)]);
  return {
    client,
    names: async () => (await client.listTools()).tools.map(({ name }) => name),
    call: (name, input = {}) => client.callTool({ name, arguments: input }),
  };
}
