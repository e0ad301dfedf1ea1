import type { McpManifest } from "@toolweft/manifest";
import { literal } from "./syntax.ts";

/** The small files that bind the libraries to one manifest and its types, by name. */
export function entryFiles(manifest: McpManifest, local: (file: string) => string): Record<string, string> {
  const hasWorkflows = manifest.workflows.length > 0;
  const runnerImport = hasWorkflows ? 'import { workflowRunner } from "@toolweft/arazzo";\n' : "";
  const options = hasWorkflows ? "{ workflows: workflowRunner(), ...options }" : "options";
  return {
    manifest: `import type { McpManifest } from "@toolweft/runtime/handlers";

export const manifest: McpManifest = JSON.parse(${literal(JSON.stringify(manifest))});`,

    mcp: `${runnerImport}import type { HandlerSource } from "@toolweft/runtime/handlers";
import { type McpServer, type RegisterOptions, registerHandlers } from "@toolweft/server/handlers";
import { manifest } from ${local("manifest")};
import type { Tools } from ${local("types")};

/** Offers the tools on your server, beside its own. It is cheap enough to run for each request. */
export function registerTools<Caller>(
  server: McpServer,
  handlers: HandlerSource<Tools<Caller>>,
  options: RegisterOptions<Caller>,
): void {
  registerHandlers(server, manifest, handlers, ${options});
}`,

    http: `import * as handling from "@toolweft/runtime/handlers";
import { manifest } from ${local("manifest")};
import type { Operations } from ${local("types")};

/** Serves every operation over HTTP. */
export function createFetchHandler<Caller>(
  handlers: handling.HandlerSource<Operations<Caller>>,
  options: handling.FetchHandlerOptions<Caller>,
): handling.FetchHandler {
  return handling.createFetchHandler(manifest, handlers, options);
}`,

    runtime: `${runnerImport}import { createMcpRuntime, type RuntimeOptions } from "@toolweft/runtime";
import * as handling from "@toolweft/runtime/handlers";
import { manifest } from ${local("manifest")};
import type { ToolArguments, Tools } from ${local("types")};

/** Calls the API over the network, with names and arguments that the compiler checks. */
export function createRuntime(options: RuntimeOptions = {}): handling.TypedRuntime<ToolArguments> {
  return handling.typedRuntime(createMcpRuntime(manifest, ${options}));
}

/** The same calls for one caller, answered by handlers in this process. */
export function createHandlerRuntime<Caller>(
  handlers: handling.HandlerSource<Tools<Caller>>,
  options: handling.HandlerRuntimeOptions<Caller>,
): handling.TypedRuntime<ToolArguments> {
  return handling.typedRuntime(handling.createHandlerRuntime(manifest, handlers, ${options}));
}`,

    index: `export { type Access, grants, ResponseContractError, UndeclaredStatusError } from "@toolweft/runtime/handlers";
export { createFetchHandler } from ${local("http")};
export { manifest } from ${local("manifest")};
export { registerTools } from ${local("mcp")};
export { createHandlerRuntime, createRuntime } from ${local("runtime")};
export type * as Schemas from ${local("schemas")};
export type { Bodies, HandlerInputs, Inputs, Operations, Responses, ToolArguments, Tools } from ${local("types")};
export { validators } from ${local("validators")};`,
  };
}
