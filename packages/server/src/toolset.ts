import {
  type PlainObject,
  type ResourceDefinition,
  type ToolDefinition,
  type ToolResult,
  ToolweftError,
} from "@toolweft/manifest";
import { type CallOptions, checkArguments, errorResult, type McpRuntime, type ResourceResult } from "@toolweft/runtime";
import { type BuiltIn, type CallContext, withNote } from "./built-in.ts";
import { SERVER_LIMITS } from "./limits.ts";
import { type Mode, reasonToSearch } from "./mode.ts";
import { cutResult, needsCut } from "./results/cut.ts";
import { isKeptUri, KeptResults } from "./results/kept-results.ts";
import { nextPageNote } from "./results/next-page.ts";
import { readResourceTool } from "./results/read-resource.ts";
import { type CallApiTool, callTools } from "./search-mode/call-tools.ts";
import { describeTool } from "./search-mode/describe-tool.ts";
import { describeGroups } from "./search-mode/groups.ts";
import { searchTools } from "./search-mode/search-tools.ts";
import { memoryStore, type Store } from "./store.ts";

export interface ToolsetOptions {
  /** `auto` unless it is set. */
  mode?: Mode;
  /** Where whole results are kept. */
  store?: Store;
  /** Hears what the server's operator should know. */
  log?: (message: string) => void;
}

/** What a host is offered of a runtime, apart from any protocol. */
export interface Toolset {
  instructions: string | undefined;
  listTools(): ToolDefinition[];
  /** It throws for an unknown name. */
  callTool(name: string, args: PlainObject | undefined, options: CallOptions): Promise<ToolResult>;
  listResources(): ResourceDefinition[];
  readResource(uri: string, options: CallOptions): Promise<ResourceResult>;
}

export function createToolset(
  runtime: McpRuntime,
  { mode = "auto", store = memoryStore(), log }: ToolsetOptions = {},
): Toolset {
  const { catalogue } = runtime;
  const reason = mode === "auto" ? reasonToSearch(runtime) : undefined;
  if (reason) log?.(`Serving in search mode, as ${reason}. --mode tools lists them all.`);
  const searches = mode === "search" || reason !== undefined;

  const kept = new KeptResults(store);
  const builtIns = new Map(
    [
      ...(searches ? [searchTools(catalogue), describeTool, ...callTools(callApiTool, kept)] : []),
      readResourceTool(
        kept,
        catalogue.resources.map(({ uri }) => uri),
      ),
    ].map((builtIn) => [builtIn.definition.name, builtIn]),
  );
  const alwaysListed = (): ToolDefinition[] =>
    [...catalogue.workflows, ...catalogue.entries.filter(({ pinned }) => pinned)].flatMap(
      ({ name }) => runtime.getTool(name) ?? [],
    );

  return {
    instructions: searches
      ? `This API has ${catalogue.entries.length} tools. Find one with search_tools, learn it with describe_tool, and call it with call_read_tool or call_write_tool. Its groups: ${describeGroups(catalogue)}.`
      : undefined,
    listTools: () => [
      ...(searches ? alwaysListed() : runtime.listTools()),
      ...[...builtIns.values()].map(({ definition }) => definition),
    ],
    listResources: () => runtime.listResources(),

    async callTool(name, args = {}, options) {
      const context: CallContext = { runtime, signal: options.signal, onStep: options.onStep };
      const builtIn = builtIns.get(name);
      const result = await (builtIn ? runBuiltIn(builtIn, args, context) : callApiTool(name, args, context));
      if (!needsCut(result)) return result;
      return cutResult(
        result,
        (whole) => kept.keep(whole, context.owner),
        Boolean(runtime.getTool(name)?.outputSchema),
      );
    },

    async readResource(uri, options) {
      if (!isKeptUri(uri)) return runtime.readResource(uri, options);
      const { data, mimeType } = await kept.read(uri, undefined);
      if (JSON.stringify(data).length > SERVER_LIMITS.resourceCharacters) {
        throw new ToolweftError("result-too-large", `${uri} is too large for one message.`, {
          fix: "Read it in parts with read_resource.",
        });
      }
      return { contents: [mimeType ? { uri, mimeType, blob: data } : { uri, text: data }] };
    },
  };
}

const callApiTool: CallApiTool = async (name, args, context) => {
  const result = await context.runtime.callTool(name, args, context);
  const tool = context.runtime.catalogue.tool(name);
  const note = tool && nextPageNote(tool, args, result);
  return note ? withNote(result, note) : result;
};

async function runBuiltIn(
  { definition: { inputSchema }, run }: BuiltIn,
  args: PlainObject,
  context: CallContext,
): Promise<ToolResult> {
  try {
    // Strict hosts send null for what the model left out.
    const given = Object.fromEntries(Object.entries(args).filter(([, value]) => value !== null));
    return await run(await checkArguments(inputSchema, given), context);
  } catch (error) {
    if (error instanceof ToolweftError) return errorResult(error.message);
    throw error;
  }
}

export function isUnknownName(error: unknown): error is ToolweftError {
  return error instanceof ToolweftError && (error.code === "unknown-tool" || error.code === "unknown-resource");
}
