import { allTools, getMcpBudget, type HostObjection, hostObjections, type LeftOut, leftOutOf } from "@toolweft/core";
import {
  type Catalogue,
  estimateToolTokens,
  HOSTS,
  type HostName,
  type Problem,
  type ServerInfo,
  type ToolAnnotations,
  type ToolDefinition,
} from "@toolweft/manifest";
import { credentialHints } from "@toolweft/runtime";
import type { ProblemLog } from "../problem-log.ts";

export interface ToolRow {
  name: string;
  /** `METHOD /path`, for an operation. */
  route?: string;
  description: string;
  annotations: ToolAnnotations;
  tokens: number;
}

export interface Report {
  server: ServerInfo;
  sources: { name: string; baseUrl?: string; credentials: Record<string, string> }[];
  budget: ReturnType<typeof getMcpBudget>;
  workflows: ToolRow[];
  tools: ToolRow[];
  resources: { uri: string; route: string }[];
  /** Each has its cause among `problems`. */
  leftOut: LeftOut[];
  problems: Problem[];
  /** What the chosen host would reject or cut, or without one, what each host would. */
  hosts: Partial<Record<HostName, HostObjection[]>>;
}

const routeOf = ({ method, path }: { method: string; path: string }): string => `${method} ${path}`;

function rowOf(tool: ToolDefinition, route?: string): ToolRow {
  const { name, description, annotations } = tool;
  return { name, route, description, annotations, tokens: estimateToolTokens(tool) };
}

export async function makeReport(catalogue: Catalogue, log: ProblemLog): Promise<Report> {
  const { server, sources, workflows, resources } = catalogue;
  const tools = allTools(catalogue);
  const hosts = server.host ? [server.host] : (Object.keys(HOSTS) as HostName[]);
  const { located: problems } = await log.take();
  return {
    server,
    sources: Object.entries(sources).map(([name, { baseUrl }]) => ({
      name,
      baseUrl,
      credentials: credentialHints(sources, name),
    })),
    budget: getMcpBudget(catalogue),
    workflows: workflows.map((workflow) => rowOf(workflow)),
    tools: tools.map((tool) => rowOf(tool, routeOf(tool.operation))),
    resources: resources.map(({ uri, operation }) => ({ uri, route: routeOf(operation) })),
    leftOut: leftOutOf(problems),
    problems,
    hosts: Object.fromEntries(hosts.map((host) => [host, hostObjections(catalogue, host)])),
  };
}
