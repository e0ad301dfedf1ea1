import type {
  DeclaredOperation,
  JsonSchema,
  McpManifest,
  Operation,
  Outline,
  Resource,
  ServerInfo,
  Source,
  Tool,
  Workflow,
} from "./format.ts";
import { own } from "./objects.ts";

/** What is known of a tool without converting its schemas. */
export interface CatalogueEntry extends Pick<Tool, "name" | "title" | "description" | "annotations" | "pinned"> {
  operation: Pick<Tool["operation"], "source" | "id" | "tags" | "method" | "path">;
}

/** A manifest that does its work on demand, so that a huge API costs only what is used of it. */
export interface Catalogue {
  server: ServerInfo;
  sources: Record<string, Source>;
  entries: readonly CatalogueEntry[];
  resources: readonly Resource[];
  workflows: readonly Workflow[];
  /** Undefined for an unknown name, and for an entry that turns out to be broken, which is reported as a problem. */
  tool(name: string): Tool | undefined;
  /** Far cheaper than the tool itself. Without it, search goes by names, routes and descriptions alone. */
  outline?(name: string): Outline | undefined;
  /** The schema that responses refer to as `#/schemas/NAME`. */
  schema(name: string): JsonSchema | undefined;
  /** Set in a catalogue for handlers. */
  declared?(): DeclaredOperation[];
}

export function asCatalogue(from: McpManifest | Catalogue): Catalogue {
  if (!("manifestVersion" in from)) return from;
  const { server, sources, tools, resources, workflows, schemas, declared } = from;
  const byName = new Map(tools.map((tool) => [tool.name, tool]));
  return {
    server,
    sources,
    entries: tools,
    resources,
    workflows,
    tool: (name) => byName.get(name),
    outline: (name) => byName.get(name)?.outline,
    schema: (name) => own(schemas, name),
    declared: declared && (() => declared),
  };
}

/** Every operation that a catalogue can send. It converts all the tools. */
export function allOperations(catalogue: Catalogue): Operation[] {
  return [
    ...catalogue.entries.flatMap(({ name }) => catalogue.tool(name)?.operation ?? []),
    ...catalogue.resources.map(({ operation }) => operation),
    ...catalogue.workflows.flatMap((workflow) => Object.values(workflow.operations)),
  ];
}
