import type { Description, SourceTable } from "@toolweft/core";
import type { WorkflowSource } from "@toolweft/manifest";
import { joinArazzo } from "../arazzo.ts";
import type { InputFlags } from "../flags/input-flags.ts";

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
  inputs: WorkflowInputs,
  table: SourceTable,
  flags: InputFlags,
): Promise<WorkflowSource[]> {
  const { documents, lone, load } = inputs;
  const workflows: WorkflowSource[] = [];
  for (const document of documents) {
    const options = { load, allowRemote: flags.allowRemote, overrides: overridesFor(document, inputs, flags) };
    workflows.push(await joinArazzo(document, table, { ...options, description: lone }));
  }
  return workflows;
}

/** The locations that replace a document's sources, by their names. */
export function overridesFor(
  document: Description,
  { documents, named }: WorkflowInputs,
  { source = {} }: InputFlags,
): Record<string, string> {
  const isOwn = ([name]: [string, string]): boolean => documents.length === 1 || namesSource(document, name);
  return Object.fromEntries([
    ...named.filter(([name]) => namesSource(document, name)),
    ...Object.entries(source).filter(isOwn),
  ]);
}

function namesSource({ document }: Description, name: string): boolean {
  const { sourceDescriptions } = document as { sourceDescriptions?: unknown };
  return Array.isArray(sourceDescriptions) && sourceDescriptions.some((source) => source?.name === name.split(".")[0]);
}
