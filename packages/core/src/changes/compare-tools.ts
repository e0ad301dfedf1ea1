import { asCatalogue, type Catalogue, type McpManifest, type Tool, type Workflow } from "@toolweft/manifest";
import { allTools } from "../catalogue/all-tools.ts";
import { compareSchemas, type Difference } from "./compare-schemas.ts";

/** It is `breaking` when a call that worked may fail or do more than its caller allowed. */
export interface Change extends Difference {
  /** A tool's name or a resource's URI. */
  name: string;
}

type AnyTool = Tool | Workflow;

const same = (first: unknown, second: unknown): boolean => JSON.stringify(first) === JSON.stringify(second);
const routeOf = (tool: AnyTool): string =>
  "operation" in tool ? `${tool.operation.method} ${tool.operation.path}` : "a workflow";

/** What has changed for those who call the tools and read the resources. Breaking changes come first. */
export function compareTools(before: McpManifest | Catalogue, after: McpManifest | Catalogue): Change[] {
  const [old, now] = [before, after].map(asCatalogue) as [Catalogue, Catalogue];
  const toolsOf = (catalogue: Catalogue) =>
    new Map([...catalogue.workflows, ...allTools(catalogue)].map((tool) => [tool.name, tool]));
  const [oldTools, newTools] = [toolsOf(old), toolsOf(now)];
  const added = [...newTools.values()].filter(({ name }) => !oldTools.has(name));

  const changes: Change[] = [];
  for (const [name, tool] of oldTools) {
    const kept = newTools.get(name);
    const successor = kept ?? added.find((other) => "operation" in other && routeOf(other) === routeOf(tool));
    const gone = successor ? `is renamed to ${successor.name}` : "is removed";
    for (const difference of kept ? differences(tool, kept) : [{ breaking: true, message: gone }])
      changes.push({ name, ...difference });
  }
  for (const { name } of added) changes.push({ name, breaking: false, message: "is added" });

  const [oldUris, newUris] = [old, now].map(({ resources }) => new Set(resources.map(({ uri }) => uri))) as [
    Set<string>,
    Set<string>,
  ];
  for (const name of oldUris) if (!newUris.has(name)) changes.push({ name, breaking: true, message: "is removed" });
  for (const name of newUris) if (!oldUris.has(name)) changes.push({ name, breaking: false, message: "is added" });
  return changes.sort((a, b) => Number(b.breaking) - Number(a.breaking));
}

function differences(old: AnyTool, now: AnyTool): Difference[] {
  const checked = ({ accepts, inputSchema }: AnyTool) => accepts?.schema ?? inputSchema;
  const found = compareSchemas(checked(old), checked(now), "input");
  const note = (holds: boolean, message: string, breaking = false): void =>
    void (holds && found.push({ breaking, message }));
  if (old.outputSchema && now.outputSchema) found.push(...compareSchemas(old.outputSchema, now.outputSchema, "output"));
  note(
    found.length === 0 && !same([old.inputSchema, old.outputSchema], [now.inputSchema, now.outputSchema]),
    "lists its schemas differently",
  );
  note(Boolean(old.outputSchema && !now.outputSchema), "no longer has an output schema", true);

  const nowWrites = old.annotations.readOnlyHint && !now.annotations.readOnlyHint;
  note(!same(old.annotations, now.annotations), nowWrites ? "is no longer read-only" : "has other hints", nowWrites);
  note(routeOf(old) !== routeOf(now), `is ${routeOf(now)}, and was ${routeOf(old)}`);
  note(old.description !== now.description || old.title !== now.title, "has another description");
  if ("operation" in old && "operation" in now) {
    note(!same(old.operation.security, now.operation.security), "takes other credentials");
    note(!same(old.operation.presets, now.operation.presets), "has other fixed or default values");
    note(!same(old.operation.redact, now.operation.redact), "redacts other fields");
  }
  if ("flows" in old && "flows" in now) note(found.length === 0 && !same(old.flows, now.flows), "has other steps");
  return found;
}
