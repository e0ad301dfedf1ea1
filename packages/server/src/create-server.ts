import { McpServer, type ServerExtension } from "@modelcontextprotocol/server";
import type { ServerInfo } from "@toolweft/manifest";
import type { Access } from "./built-in.ts";
import { registerToolset } from "./register-tools.ts";
import type { Toolset, ToolsetOptions } from "./toolset.ts";

export interface ServerOptions extends ToolsetOptions {
  /** Such as what `skillExtension` gives. */
  extensions?: ServerExtension[];
}

export async function createServer(
  info: ServerInfo,
  toolset: Toolset,
  { extensions }: ServerOptions,
  access?: Access,
): Promise<McpServer> {
  const { runs } = toolset.fullAccess.runtime;
  if (runs) {
    const { runsAsTasks } = await import("./runs/tasks.ts");
    extensions = [...(extensions ?? []), runsAsTasks(runs, toolset, access?.owner)];
  }
  const { name, version, description } = info;
  const server = new McpServer({ name, version, description }, { instructions: toolset.instructions, extensions });
  registerToolset(server, toolset, access);
  return server;
}
