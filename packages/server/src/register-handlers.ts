import type { McpServer, ServerContext } from "@modelcontextprotocol/server";
import type { McpManifest } from "@toolweft/manifest";
import {
  type Access,
  checkAccess,
  createHandlerRuntime,
  type HandlerSource,
  type InProcessOptions,
  type McpRefusal,
  runtimeForCaller,
} from "@toolweft/runtime/handlers";
import { registerToolset } from "./register-tools.ts";
import { memoryStore } from "./store.ts";
import { createToolset, type Toolset, type ToolsetOptions } from "./toolset.ts";

export type { McpServer };

/** Where an MCP message came from. */
export interface McpIncoming {
  /** Absent over stdio. */
  request?: Request;
  /** The SDK's own context, with `http.authInfo`. */
  mcp: ServerContext;
}

export interface RegisterOptions<Caller>
  extends Access<Caller, McpIncoming, McpRefusal>,
    InProcessOptions,
    Pick<ToolsetOptions, "store"> {
  /** Default: `tools`, which lists every one. */
  mode?: ToolsetOptions["mode"];
  /** Tells callers apart, so that a result that was cut and kept is read only by the one who got it. */
  callerId?: (caller: NoInfer<Caller>) => string;
}

/** Offers a manifest's tools on a server, run by handlers. Its cost does not grow with their number. */
export function registerHandlers<Caller>(
  server: McpServer,
  manifest: McpManifest,
  handlers: HandlerSource,
  options: RegisterOptions<Caller>,
): void {
  checkAccess(manifest, options);
  registerToolset(server, toolsetFor(manifest, options), async (mcp) => {
    const { runtime, caller } = await runtimeForCaller(manifest, handlers, options, { request: mcp.http?.req, mcp });
    const { catalogue } = runtime;
    return {
      runtime,
      owner: caller === undefined ? undefined : `caller ${options.callerId?.(caller) ?? ""}`,
      allows: (name) => catalogue.tool(name) !== undefined || catalogue.workflows.some((flow) => flow.name === name),
    };
  });
}

/** Over HTTP each request has a server of its own, and they share the search index and the kept results. */
const toolsets = new WeakMap<McpManifest, WeakMap<object, Map<string, Toolset>>>();

/** Several manifests on one server have one `read_resource`, which must find the results of each. */
const sharedStore = memoryStore();

function toolsetFor(manifest: McpManifest, { mode = "tools", store }: Pick<ToolsetOptions, "mode" | "store">): Toolset {
  const byStore = toolsets.getOrInsertComputed(manifest, () => new WeakMap());
  const byMode = byStore.getOrInsertComputed(store ?? manifest, () => new Map());
  return byMode.getOrInsertComputed(mode, () => {
    // This runtime only describes the tools. Each call brings its caller's own.
    const describing = createHandlerRuntime(manifest, () => ({}), { caller: undefined });
    return createToolset(describing, { mode, store: store ?? sharedStore, hidesNames: true });
  });
}
