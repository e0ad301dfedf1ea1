import {
  type McpServer,
  ProtocolError,
  ProtocolErrorCode,
  type Server,
  type ServerContext,
} from "@modelcontextprotocol/server";
import type { PlainObject } from "@toolweft/manifest";
import type { McpRuntime } from "@toolweft/runtime";
import type { Access, CallContext } from "./built-in.ts";
import { pageOf } from "./list-pages.ts";
import { stepsAsProgress } from "./progress.ts";
import { createToolset, isUnknownName, type Toolset, type ToolsetOptions } from "./toolset.ts";

/** Offers a runtime's tools and resources on a server, beside the server's own. Its cost does not grow with their number. */
export function registerTools(server: McpServer, runtime: McpRuntime, options?: ToolsetOptions): void {
  registerToolset(server, createToolset(runtime, options));
}

/** What the sender of a message may do. */
type AccessFor = (context: ServerContext) => Promise<Access>;

export function registerToolset(
  { server }: McpServer,
  toolset: Toolset,
  access: Access | AccessFor = toolset.fullAccess,
): void {
  const accessFor = typeof access === "function" ? access : () => access;
  const { tools, resources } = server.getCapabilities();
  server.registerCapabilities({ tools: tools ?? {}, resources: resources ?? {} });

  const serveList = (method: string, key: string, list: (access: Access) => readonly Listed[]): void => {
    server.use(method, async (request, context, next) => {
      const cursor = request.params?.cursor;
      const ours = list(await accessFor(context));
      const { items, nextCursor } = pageOf(ours, cursor);
      const theirs = cursor === undefined ? await next(request, context).catch(ignoreMissingHandler) : undefined;
      return {
        [key]: [...notShadowed(theirs?.[key] as Listed[] | undefined, ours), ...items],
        ...(nextCursor && { nextCursor }),
      };
    });
  };
  serveList("tools/list", "tools", toolset.listTools);
  serveList("resources/list", "resources", toolset.listResources);
  serveList("resources/templates/list", "resourceTemplates", () => []);

  type Answer = (subject: string, params: PlainObject, options: CallContext) => Promise<PlainObject>;
  const serveByName = (method: string, key: string, answer: Answer): void => {
    server.use(method, async (request, context, next) => {
      const subject = request.params?.[key];
      if (typeof subject !== "string")
        throw new ProtocolError(ProtocolErrorCode.InvalidParams, `${method} needs a "${key}".`);
      try {
        return await answer(subject, request.params ?? {}, contextOf(context, server, await accessFor(context)));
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

interface Listed {
  name: string;
  uri?: string;
}

/** Ours answers to a name that both have, and hosts refuse a list that repeats one. */
function notShadowed(theirs: Listed[] = [], ours: readonly Listed[]): Listed[] {
  if (theirs.length === 0) return theirs;
  const taken = new Set(ours.map(({ uri, name }) => uri ?? name));
  return theirs.filter(({ uri, name }) => !taken.has(uri ?? name));
}

function ignoreMissingHandler(error: unknown): undefined {
  if (error instanceof ProtocolError && error.code === ProtocolErrorCode.MethodNotFound) return undefined;
  throw error;
}

function contextOf({ mcpReq: request }: ServerContext, server: Server, access: Access): CallContext {
  const { id, signal, notify, _meta } = request;
  const onStep = stepsAsProgress(_meta?.progressToken, notify);
  return {
    ...access,
    signal,
    onStep,
    requestId: id,
    trace: _meta?.traceparent ? _meta : access.trace,
    asking: { server, request },
  };
}
