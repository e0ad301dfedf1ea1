import type { Description } from "@toolweft/core";
import { mapValues, own, ToolweftError, type WorkflowSource } from "@toolweft/manifest";
import { loadArazzo } from "../arazzo.ts";
import type { InputFlags } from "../flags/input-flags.ts";
import type { SourceTable } from "./source-table.ts";

export interface WorkflowInputs {
  documents: Description[];
  /** The only description on the command line, which stands for a document's only OpenAPI source. */
  lone: Description | undefined;
  /** The config file's APIs, each of which stands for a source of its name. */
  named: (readonly [name: string, location: string])[];
  load(location: string): Promise<Description>;
}

/** Loads Arazzo documents, and adds the descriptions that they use to `table`. */
export async function loadWorkflows(
  { documents, lone, named, load }: WorkflowInputs,
  table: SourceTable,
  { source = {}, allowRemote }: InputFlags,
): Promise<WorkflowSource[]> {
  const workflows: WorkflowSource[] = [];
  for (const document of documents) {
    const isOwn = ([name]: [string, string]): boolean => documents.length === 1 || namesSource(document, name);
    const overrides = [
      ...named.filter(([name]) => namesSource(document, name)),
      ...Object.entries(source).filter(isOwn),
    ];
    const options = { load, allowRemote, overrides: Object.fromEntries(overrides) };
    const { arazzo, sources } = await loadArazzo(document, { ...options, description: lone }).catch(
      (error: unknown) => {
        // Among several sources, the description is known by its location.
        if (error instanceof ToolweftError && error.code === "ambiguous-source") return loadArazzo(document, options);
        throw error;
      },
    );
    workflows.push(
      withSourceNames(
        arazzo,
        mapValues(sources, (description, name) => table.add(description, name)),
      ),
    );
  }
  return workflows;
}

function namesSource({ document }: Description, name: string): boolean {
  const { sourceDescriptions } = document as { sourceDescriptions?: unknown };
  return Array.isArray(sourceDescriptions) && sourceDescriptions.some((source) => source?.name === name.split(".")[0]);
}

/** Two documents may know one API by two names, or two APIs by one. */
function withSourceNames(workflows: WorkflowSource, actualNames: Record<string, string>): WorkflowSource {
  return {
    compile: (context) =>
      workflows.compile({
        ...context,
        sources: mapValues(actualNames, (actual) => own(context.sources, actual) ?? { securitySchemes: {} }),
        operations: (name) => context.operations(own(actualNames, name) ?? name),
      }),
  };
}
