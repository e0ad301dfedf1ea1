import { type McpServer, ProtocolError, ProtocolErrorCode, type ServerContext } from "@modelcontextprotocol/server";
import type { PlainObject } from "@toolweft/manifest";
import type { CallOptions, McpRuntime } from "@toolweft/runtime";
import { pageOf } from "./list-pages.ts";
import { stepsAsProgress } from "./progress.ts";
import { createToolset, isUnknownName, type Toolset, type ToolsetOptions } from "./toolset.ts";

/** Offers a runtime's tools and resources on a server, beside the server's own. Its cost does not grow with their number. */
export function registerTools(server: McpServer, runtime: McpRuntime, options?: ToolsetOptions): void {
  registerToolset(server, createToolset(runtime, options));
}

export function registerToolset({ server }: McpServer, toolset: Toolset): void {
  const { tools, resources } = server.getCapabilities();
  server.registerCapabilities({ tools: tools ?? {}, resources: resources ?? {} });

  const serveList = (method: string, key: string, list: () => readonly unknown[]): void => {
    server.use(method, async (request, context, next) => {
      const cursor = request.params?.cursor;
      const { items, nextCursor } = pageOf(list(), cursor);
      const theirs = cursor === undefined ? await next(request, context).catch(ignoreMissingHandler) : undefined;
      return {
        [key]: [...((theirs?.[key] as unknown[] | undefined) ?? []), ...items],
        ...(nextCursor && { nextCursor }),
      };
    });
  };
  serveList("tools/list", "tools", () => toolset.listTools());
  serveList("resources/list", "resources", () => toolset.listResources());
  serveList("resources/templates/list", "resourceTemplates", () => []);

  type Answer = (subject: string, params: PlainObject, options: CallOptions) => Promise<PlainObject>;
  const serveByName = (method: string, key: string, answer: Answer): void => {
    server.use(method, async (request, context, next) => {
      const subject = request.params?.[key];
      if (typeof subject !== "string")
        throw new ProtocolError(ProtocolErrorCode.InvalidParams, `${method} needs a "${key}".`);
      try {
        return await answer(subject, request.params ?? {}, callOptionsOf(context));
      } catch (error) {
        if (!isUnknownName(error)) throw error;
        const theirs = await next(request, context).catch(ignoreMissingHandler);
        if (theirs) return theirs;
        const code = key === "uri" ? ProtocolErrorCode.ResourceNotFound : ProtocolErrorCode.InvalidParams;
        throw new ProtocolError(code, error.message, { [key]: subject });
      }
    });
  };
  serveByName("tools/call", "name", (name, params, options) =>
    toolset.callTool(name, (params.arguments ?? {}) as PlainObject, options),
  );
  serveByName("resources/read", "uri", (uri, _, options) => toolset.readResource(uri, options));
}

function ignoreMissingHandler(error: unknown): undefined {
  if (error instanceof ProtocolError && error.code === ProtocolErrorCode.MethodNotFound) return undefined;
  throw error;
}

function callOptionsOf({ mcpReq: { signal, notify, _meta } }: ServerContext): CallOptions {
  return { signal, onStep: stepsAsProgress(_meta?.progressToken, notify) };
}
