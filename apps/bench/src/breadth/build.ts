import { buildMcpManifest } from "@toolweft/core";
import { loadDescription } from "@toolweft/core/node";
import type { McpManifest, Problem } from "@toolweft/manifest";
import { skillFiles } from "@toolweft/skill";
import { operationsOf } from "./documents.ts";
import { manifestFaults, skillFaults } from "./soundness.ts";

export interface Built {
  operations: number;
  tools: number;
  resources: number;
  /** The operations that were left out, by the code of their reason. */
  reported: Record<string, number>;
  invalidSchemas: string[];
  skillFaults: string[];
  unaccounted: string[];
  cpuMs: number;
}

export const loadOffline = (file: string) =>
  loadDescription(file, { fetch: () => Promise.reject(new Error("The sweep fetches nothing.")) });

/** Builds a description's manifest and skill, and checks them. */
export async function build(file: string): Promise<Built> {
  const start = process.cpuUsage();
  const description = await loadOffline(file);
  const problems: Problem[] = [];
  const manifest = buildMcpManifest(description, { onProblem: (problem) => problems.push(problem) });
  const skill = skillFiles(description);
  const { user, system } = process.cpuUsage(start);

  const operations = operationsOf(description.document);
  const reported: Record<string, number> = {};
  for (const { code, leftOut } of problems) if (leftOut) reported[code] = (reported[code] ?? 0) + 1;
  return {
    operations: operations.length,
    tools: manifest.tools.length,
    resources: manifest.resources.length,
    reported,
    invalidSchemas: manifestFaults(manifest),
    skillFaults: await skillFaults(skill),
    unaccounted: unaccounted(operations, manifest, problems),
    cpuMs: Math.round((user + system) / 1000),
  };
}

/** The operations that have no tool, resource or problem of their own. */
export function unaccounted(
  operations: ReturnType<typeof operationsOf>,
  { tools, resources }: McpManifest,
  problems: Problem[],
): string[] {
  const leftOut = new Set(problems.map((problem) => problem.leftOut));
  // An operation that is both a tool and a resource has one name.
  const listed = new Map([...tools, ...resources].map(({ name, operation }) => [name, operation]));
  const unclaimed = new Map<string, number>();
  for (const { id } of listed.values()) unclaimed.set(id, (unclaimed.get(id) ?? 0) + 1);
  return operations.flatMap(({ route, id = route }) => {
    if (leftOut.has(route)) return [];
    const count = unclaimed.get(id) ?? 0;
    unclaimed.set(id, count - 1);
    return count > 0 ? [] : route;
  });
}
