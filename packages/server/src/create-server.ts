import { McpServer } from "@modelcontextprotocol/server";
import type { ServerInfo } from "@toolweft/manifest";
import { registerToolset } from "./register-tools.ts";
import type { Toolset } from "./toolset.ts";

export function createServer({ name, version, description }: ServerInfo, toolset: Toolset): McpServer {
  const server = new McpServer({ name, version, description }, { instructions: toolset.instructions });
  registerToolset(server, toolset);
  return server;
}
