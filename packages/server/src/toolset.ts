import {
  type PlainObject,
  type ResourceDefinition,
  type ToolDefinition,
  type ToolResult,
  ToolweftError,
} from "@toolweft/manifest";
import { checkArguments, errorResult, type McpRuntime, type ResourceResult } from "@toolweft/runtime";
import { type Confirm, needsApproval, withoutApproval } from "./approvals.ts";
import { type Access, type BuiltIn, type CallContext, isQuestion, withNote } from "./built-in.ts";
import { fitToHost } from "./fit-to-host.ts";
import { SERVER_LIMITS } from "./limits.ts";
import { type Mode, reasonToSearch } from "./mode.ts";
import { type CallRecord, observer } from "./observe/observed.ts";
import { cutResult, needsCut } from "./results/cut.ts";
import { isKeptUri, KeptResults } from "./results/kept-results.ts";
import { nextPageNote } from "./results/next-page.ts";
import { readResourceTool } from "./results/read-resource.ts";
import { runTools } from "./runs/run-tools.ts";
import { type CallApiTool, callTools, innerName } from "./search-mode/call-tools.ts";
import { describeTool } from "./search-mode/describe-tool.ts";
import { describeGroups } from "./search-mode/groups.ts";
import { searchTools } from "./search-mode/search-tools.ts";
import { memoryStore, type Store, withMemoryFallback } from "./store.ts";

export interface ToolsetOptions {
  /** `auto` unless it is set. */
  mode?: Mode;
  /** Which calls wait for the user's approval. */
  confirm?: Confirm;
  /** Where whole results, approvals and rate limits are kept. */
  store?: Store;
  /** Hears of each call when it ends. */
  onCall?: (record: CallRecord) => void;
  /** Hears what the server's operator should know. */
  log?: (message: string) => void;
}

/** What a host is offered of a runtime, apart from any protocol. */
export interface Toolset {
  instructions: string | undefined;
  /** For a server with one caller, who may use everything. */
  fullAccess: Access;
  listTools(access: Access): ToolDefinition[];
  /** It throws for an unknown name. */
  callTool(name: string, args: PlainObject, context: CallContext): Promise<ToolResult>;
  readResource(uri: string, context: CallContext): Promise<ResourceResult>;
  listResources(access: Access): ResourceDefinition[];
  /** Whether a call could need the user's approval. */
  mayAsk(name: string): boolean;
  /** Whether a call runs a workflow. */
  hasSteps(params: PlainObject): boolean;
  /** Cuts a result that is too large, and keeps the whole for its owner. */
  fit(result: ToolResult, owner: string | undefined): Promise<ToolResult>;
}

const HOW_TO_SEARCH =
  "Find a tool with search_tools, learn it with describe_tool, and call it with call_read_tool or call_write_tool.";

/** With `hidesNames`, what all callers share names no group and no resource, since some callers may not know of them. */
export function createToolset(runtime: McpRuntime, options: ToolsetOptions & { hidesNames?: boolean } = {}): Toolset {
  const { mode = "auto", confirm, hidesNames, log } = options;
  const { catalogue } = runtime;
  const reason = mode === "auto" ? reasonToSearch(runtime) : undefined;
  if (reason) log?.(`Serving in search mode, as ${reason}. --mode tools lists them all.`);
  const searches = mode === "search" || reason !== undefined;

  const observe = observer(options.onCall);
  const store = options.store ?? memoryStore();
  const kept = new KeptResults(options.store ? withMemoryFallback(store) : store);
  const workflows = new Set(catalogue.workflows.map(({ name }) => name));
  const alwaysListed = searches
    ? [...workflows, ...catalogue.entries.filter(({ pinned }) => pinned).map(({ name }) => name)]
    : [];

  const asksFor = (name: string, from: McpRuntime): boolean => {
    const tool = confirm && from.getTool(name);
    return Boolean(confirm && tool && needsApproval(confirm, tool.annotations));
  };

  const callApiTool: CallApiTool = async (name, args, context) => {
    const instead = asksFor(name, context.runtime) && (await withoutApproval(name, args, context, { store, log }));
    if (instead) return instead;
    const result = await context.runtime.callTool(name, args, context);
    const tool = catalogue.tool(name);
    const note = tool && nextPageNote(tool, args, result);
    return note ? withNote(result, note) : result;
  };

  const readResource = readResourceTool(kept, hidesNames ? [] : catalogue.resources.map(({ uri }) => uri));
  const builtIns = new Map(
    [
      ...(searches ? [searchTools(catalogue), describeTool, ...callTools(callApiTool, kept, readResource)] : []),
      ...(runtime.runs ? runTools(runtime.runs) : []),
      readResource,
    ].map((builtIn) => [builtIn.definition.name, builtIn]),
  );

  async function callTool(name: string, args: PlainObject, context: CallContext): Promise<ToolResult> {
    const builtIn = builtIns.get(name);
    const result = await (builtIn ? runBuiltIn(builtIn, args, context) : callApiTool(name, args, context));
    if (isQuestion(result) || !needsCut(result)) return result;
    return cut(result, context.owner, Boolean(runtime.getTool(name)?.outputSchema));
  }

  const cut = (result: ToolResult, owner: string | undefined, isPromised = false): Promise<ToolResult> =>
    cutResult(result, (whole) => kept.keep(whole, owner), isPromised);

  return {
    instructions: searches
      ? `${HOW_TO_SEARCH}${hidesNames ? "" : ` The API's groups: ${describeGroups(catalogue)}.`}`
      : undefined,
    fullAccess: { runtime },
    callTool(name, args, context) {
      const inner = innerName(name, args);
      return observe({ method: "tools/call", name: inner, isWorkflow: workflows.has(inner) }, context, (traced) =>
        callTool(name, args, traced),
      );
    },
    mayAsk: (name) => confirm !== undefined && (name === "call_write_tool" || asksFor(name, runtime)),
    hasSteps: ({ name, arguments: args = {} }) => workflows.has(innerName(name as string, args as PlainObject)),
    fit: async (result, owner) => (needsCut(result) ? cut(result, owner) : result),
    listResources: (access) => access.runtime.listResources(),
    listTools: (access) => [
      ...(searches ? alwaysListed.flatMap((name) => access.runtime.getTool(name) ?? []) : access.runtime.listTools()),
      ...[...builtIns.values()].map(({ definition }) => fitToHost(definition, catalogue.server.host)),
    ],

    async readResource(uri, context) {
      if (!isKeptUri(uri)) {
        return observe({ method: "resources/read", name: uri }, context, (traced) =>
          context.runtime.readResource(uri, traced),
        );
      }
      const { data, mimeType } = await kept.read(uri, context.owner);
      if (JSON.stringify(data).length > SERVER_LIMITS.resourceCharacters) {
        throw new ToolweftError("result-too-large", `${uri} is too large for one message.`, {
          fix: "Read it in parts with read_resource.",
        });
      }
      return { contents: [mimeType ? { uri, mimeType, blob: data } : { uri, text: data }] };
    },
  };
}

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
