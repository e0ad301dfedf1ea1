import {
  errorResult,
  type HttpResponse,
  type McpManifest,
  mapValues,
  type Operation,
  type ToolResult,
  ToolweftError,
} from "@toolweft/manifest";
import { createMcpRuntime, type McpRuntime, type RuntimeOptions } from "../runtime.ts";
import {
  type Access,
  type Incoming,
  isPermitted,
  isPublic,
  type McpRefusal,
  NO_CALLER,
  type Permits,
} from "./access.ts";
import { handledAs, stepsOf } from "./contract/operations.ts";
import { answerToError, type FailureOptions, invoke } from "./invoke.ts";
import { offeredCatalogue } from "./offered-catalogue.ts";
import { type Reply, uncheckedReply } from "./reply.ts";
import type { Awaitable, HandlerSource } from "./types.ts";

/** Shows in traces and previews. Nothing is sent to it. */
const ADDRESS = "https://in-process.invalid";

export type InProcessOptions = Pick<RuntimeOptions, "workflows" | "variables" | "pretty" | "limits">;

export interface HandlerRuntimeOptions<Caller> extends InProcessOptions, FailureOptions {
  caller: Caller;
  permits?: Permits<NoInfer<Caller>>;
}

/** A runtime for one caller, whose tools, resources and workflow steps run handlers. It is cheap to make. */
export function createHandlerRuntime<Caller>(
  manifest: McpManifest,
  handlers: HandlerSource,
  { caller, permits, onError, workflows, variables, pretty, limits }: HandlerRuntimeOptions<Caller>,
): McpRuntime {
  const service = { manifest, handlers, onError };
  const catalogue = offeredCatalogue(manifest, (security) => isPermitted(permits, security, caller));
  return createMcpRuntime(catalogue, {
    workflows,
    variables,
    pretty,
    limits,
    baseUrls: mapValues(manifest.sources, () => ADDRESS),
    answer: async (operation, draft, stop) =>
      asResponse(await invoke(service, handledAs(manifest, operation), draft, { caller, stop })),
  });
}

/** The runtime for whoever sent one MCP message. */
export async function runtimeForCaller<Caller, From extends Incoming>(
  manifest: McpManifest,
  handlers: HandlerSource,
  options: Access<Caller, From, McpRefusal> & InProcessOptions,
  from: From,
): Promise<{ runtime: McpRuntime; caller?: Caller }> {
  const { permits, anonymous } = options;
  try {
    const caller = (await options.context(from)) ?? undefined;
    if (caller !== undefined)
      return { caller, runtime: createHandlerRuntime(manifest, handlers, { ...options, caller }) };
    const runtime = createHandlerRuntime(manifest, handlers, {
      ...options,
      caller: anonymous,
      permits: (security) => isPermitted(permits, security, undefined),
    });
    const refuse = async (): Promise<McpRefusal> => {
      try {
        return (await options.noContext?.(from)) ?? NO_CALLER;
      } catch (error) {
        return answerToError(error, options);
      }
    };
    return { runtime: refusing(runtime, (operation) => anonymous !== undefined && isPublic(operation), refuse) };
  } catch (error) {
    const failure = answerToError(error, options);
    const runtime = createHandlerRuntime(manifest, handlers, {
      caller: undefined,
      permits: (s) => !permits || !s.length,
    });
    return {
      runtime: refusing(
        runtime,
        () => false,
        () => failure,
      ),
    };
  }
}

/** Refuses before anything runs, so that no workflow stops halfway for want of a caller. */
function refusing(
  runtime: McpRuntime,
  isOpen: (operation: Operation) => boolean,
  refuse: () => Awaitable<McpRefusal>,
): McpRuntime {
  const { catalogue } = runtime;
  return {
    ...runtime,
    async callTool(name, args, options) {
      const workflow = catalogue.workflows.find((candidate) => candidate.name === name);
      const needed = workflow ? stepsOf(workflow) : [catalogue.tool(name)?.operation ?? []].flat();
      return needed.every(isOpen) ? runtime.callTool(name, args, options) : asResult(await refuse());
    },
    async readResource(uri, options) {
      const operation = catalogue.resources.find((resource) => resource.uri === uri)?.operation;
      if (!operation || isOpen(operation)) return runtime.readResource(uri, options);
      const texts = asResult(await refuse()).content.flatMap((block) => (block.type === "text" ? block.text : []));
      throw new ToolweftError("resource-failed", texts.join("\n"));
    },
  };
}

function asResult(refusal: McpRefusal): ToolResult {
  if ("content" in refusal) return { ...refusal, isError: true };
  const { status, body } = uncheckedReply(refusal);
  const lines = [`The API answered with status ${status}.`, ...(typeof body === "string" ? [body] : [])];
  return { ...errorResult(lines.join("\n")), _meta: { status, headers: {} } };
}

const utf8 = new TextEncoder();

function asResponse({ status, headers, body = "" }: Reply): HttpResponse {
  return { status, headers: Object.fromEntries(headers), body: typeof body === "string" ? utf8.encode(body) : body };
}
