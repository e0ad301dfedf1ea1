import {
  asCatalogue,
  type Catalogue,
  compact,
  didYouMean,
  errorResult,
  type HttpRequest,
  type McpManifest,
  type PlainObject,
  type ResourceDefinition,
  type Tool,
  type ToolDefinition,
  type ToolResult,
  ToolweftError,
  type Workflow,
  type WorkflowHost,
  type WorkflowRunner,
  type WorkflowRunOptions,
  type WorkflowRuns,
} from "@toolweft/manifest";
import { bindArguments } from "./arguments/bind.ts";
import { checkArguments } from "./arguments/check.ts";
import type { Variables } from "./arguments/presets.ts";
import { restoreArguments } from "./arguments/restore.ts";
import { Keyring, type KeyringOptions } from "./credentials/keyring.ts";
import { refuseSharedSecrets } from "./credentials/shared-secrets.ts";
import type { Credentials } from "./credentials/types.ts";
import { CuratedClient } from "./curated-client.ts";
import { credentialsOfWorkers, durableTool, splitIdempotencyKey } from "./durable-tools.ts";
import { ApiClient, type LocalAnswer, type OnRequest } from "./http/client.ts";
import { type Fetch, fetchTransport, type Transport } from "./http/transport.ts";
import { DEFAULT_LIMITS, type Limits } from "./limits.ts";
import { type BaseUrls, serverOverrides, serverResolver } from "./request/servers.ts";
import { etagUsers } from "./results/etags.ts";
import { HiddenValues } from "./results/hidden-values.ts";
import { type ResourceResult, toResourceResult } from "./results/resource.ts";
import { toToolResult } from "./results/result.ts";
import { withPromisedStructure } from "./results/structured.ts";

export interface RuntimeOptions extends KeyringOptions {
  baseUrls?: BaseUrls;
  /** For the arguments and headers that come from the environment. `variablesFromEnv` reads them. */
  variables?: Variables;
  fetch?: Fetch;
  /** Sends requests in place of `fetch`. */
  transport?: Transport;
  /** Answers in place of the API, with no credentials, retries or redirects. Handlers run through it. */
  answer?: LocalAnswer;
  workflows?: WorkflowRunner;
  /** Indents JSON results. */
  pretty?: boolean;
  limits?: Partial<Limits>;
}

export interface CallOptions extends WorkflowRunOptions {
  /** For an operation; a workflow's steps have their own. */
  timeoutMs?: number;
  /** The media type to ask for, in place of the operation's. */
  accept?: string;
  /** Gives a text that comes as an attachment as its exact bytes. */
  attachmentsAsBytes?: boolean;
  onRequest?: OnRequest;
}

export interface McpRuntime {
  readonly catalogue: Catalogue;
  /** Workflows, then operations. */
  listTools(): ToolDefinition[];
  getTool(name: string): ToolDefinition | undefined;
  /** A failure is a result with `isError`. It throws only for an unknown name. */
  callTool(name: string, args?: PlainObject, options?: CallOptions): Promise<ToolResult>;
  /** The request that `callTool` would send, with its credentials masked. */
  previewCall(name: string, args?: PlainObject): Promise<HttpRequest>;
  listResources(): ResourceDefinition[];
  readResource(uri: string, options?: CallOptions): Promise<ResourceResult>;
  /** The same tools with other credentials, such as one caller's. None of this runtime's carry over. */
  withCredentials(credentials: Credentials): McpRuntime;
  /** Set when the workflow runner is durable. */
  readonly runs?: WorkflowRuns;
  /** What a runner borrows for one run. `hidden` collects what `redact` picks, for a run that goes on elsewhere. */
  workflowHost(options?: Pick<CallOptions, "onRequest">, hidden?: Set<string>): WorkflowHost;
}

export function createMcpRuntime(from: McpManifest | Catalogue, options: RuntimeOptions = {}): McpRuntime {
  const catalogue = asCatalogue(from);
  const { sources } = catalogue;
  const connection = {
    transport: options.transport ?? fetchTransport(options.fetch),
    limits: {
      ...DEFAULT_LIMITS,
      ...compact(options.limits ?? {}),
    },
  };
  const overrides = serverOverrides(sources, options.baseUrls);
  const keyring = new Keyring(sources, overrides, connection, options);
  const serverOf = serverResolver(sources, overrides);
  const client = new CuratedClient(
    new ApiClient(connection, serverOf, keyring, options.answer),
    keyring,
    options.variables,
  );
  const { secrets } = keyring;
  const resultOptions = {
    secrets,
    pretty: options.pretty,
    takesEtag: etagUsers(catalogue),
    fromHandler: Boolean(options.answer),
  };

  const workflows = new Map(catalogue.workflows.map((workflow) => [workflow.name, workflow]));
  const names = (): string[] => [...workflows.keys(), ...catalogue.entries.map(({ name }) => name)];
  const find = (name: string): Tool | Workflow | undefined => workflows.get(name) ?? catalogue.tool(name);
  function demand(name: string): Tool | Workflow {
    const found = find(name);
    if (found) return found;
    const fix = didYouMean(
      name,
      names().filter((other) => other !== name),
    );
    throw new ToolweftError("unknown-tool", `There is no tool "${name}".`, { fix });
  }

  /** Each run has its own, since it hides what that run's responses held. */
  function workflowHost({ onRequest }: CallOptions = {}, picked?: Set<string>): WorkflowHost {
    const hidden = new HiddenValues(picked);
    return {
      send: (call, sendOptions) => client.sendStep(call, { ...sendOptions, retry: false, onRequest }, hidden),
      preview: (call) => client.preview(call),
      serverOf(operation) {
        try {
          return serverOf(operation).baseUrl;
        } catch {
          return undefined; // Sending says why there is none.
        }
      },
      secrets: () => secrets.usualSpellings(),
      checkArguments,
      mask: (value, more) => hidden.hideIn((more?.length ? secrets.with(more) : secrets).maskValue(value)),
    };
  }

  const runs = options.workflows?.runs;
  function getTool(name: string): ToolDefinition | undefined {
    const tool = definitionOf(find(name));
    const workflow = runs && workflows.get(name);
    return tool && workflow ? durableTool(tool, workflow) : tool;
  }

  async function runWorkflow(workflow: Workflow, given: PlainObject, callOptions: CallOptions): Promise<ToolResult> {
    if (options.workflows) {
      const unfitted = workflow.accepts ? { ...workflow, inputSchema: workflow.accepts.schema } : workflow;
      const { args, idempotencyKey } = runs ? splitIdempotencyKey(workflow, given) : { args: given };
      const inputs = restoreArguments(workflow, args);
      const runOptions = idempotencyKey ? { ...callOptions, idempotencyKey } : callOptions;
      return secrets.maskValue(await options.workflows.run(unfitted, inputs, workflowHost(callOptions), runOptions));
    }
    const fix = 'Pass { workflows: workflowRunner() } from "@toolweft/arazzo" to createMcpRuntime.';
    return errorResult(`"${workflow.name}" is a workflow, and this runtime has no workflow runner. ${fix}`);
  }

  return {
    catalogue,
    runs,
    workflowHost,
    withCredentials(credentials) {
      if (runs) throw credentialsOfWorkers();
      refuseSharedSecrets(catalogue, options.headers);
      return createMcpRuntime(catalogue, { ...options, credentials, perCaller: true });
    },
    listTools: () => names().flatMap((name) => getTool(name) ?? []),
    getTool,
    listResources: () => catalogue.resources.map(({ operation: _, ...definition }) => definition),

    async callTool(name, args = {}, callOptions = {}) {
      const tool = demand(name);
      try {
        if (!("operation" in tool)) return await runWorkflow(tool, args, callOptions);
        const exchange = await client.send(await bindArguments(tool, args), callOptions);
        const { attachmentsAsBytes } = callOptions;
        const result = toToolResult(
          exchange,
          tool.operation,
          attachmentsAsBytes ? { ...resultOptions, attachmentsAsBytes } : resultOptions,
        );
        return tool.outputSchema ? await withPromisedStructure(result, tool.outputSchema) : result;
      } catch (error) {
        if (error instanceof ToolweftError) return errorResult(secrets.maskMessage(error.message));
        throw error;
      }
    },

    async previewCall(name, args = {}) {
      const tool = demand(name);
      if ("operation" in tool) return client.preview(await bindArguments(tool, args));
      throw new ToolweftError(
        "no-preview",
        `"${name}" is a workflow: its requests depend on the answers that it gets.`,
      );
    },

    async readResource(uri, callOptions) {
      const operation = catalogue.resources.find((resource) => resource.uri === uri)?.operation;
      if (operation)
        return toResourceResult(uri, await client.send({ operation, values: [] }, callOptions), operation, {
          ...resultOptions,
          attachmentsAsBytes: callOptions?.attachmentsAsBytes,
        });
      const fix = didYouMean(
        uri,
        catalogue.resources.map((resource) => resource.uri),
      );
      throw new ToolweftError("unknown-resource", `There is no resource "${uri}".`, { fix });
    },
  };
}

function definitionOf(tool: Tool | Workflow | undefined): ToolDefinition | undefined {
  if (!tool) return undefined;
  const { name, title, description, inputSchema, outputSchema, annotations, extras } = tool;
  const definition: ToolDefinition = { name, title, description, inputSchema, annotations };
  if (outputSchema) definition.outputSchema = outputSchema;
  if (extras) definition._meta = extras;
  return definition;
}
