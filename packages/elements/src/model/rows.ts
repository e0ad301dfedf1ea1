import type { ApiCatalogue } from "@toolweft/core";
import type { Catalogue, CatalogueEntry, ToolAnnotations, Workflow } from "@toolweft/manifest";

export type RowKind = "workflow" | "tool" | "resource";

/** One line of the list. */
export interface Row {
  kind: RowKind;
  /** A resource goes by its URI. */
  name: string;
  /** What the selection knows it by. No option changes it, and a tool shares it with its resource. */
  key: string;
  description: string;
  annotations: ToolAnnotations;
  operation?: CatalogueEntry["operation"];
}

const READS: ToolAnnotations = { readOnlyHint: true, idempotentHint: true };

const keyOf = ({ source, method, path }: CatalogueEntry["operation"]): string => `${source} ${method} ${path}`;

/** Two documents may each have a workflow of one id. */
function workflowKey(workflow: Workflow, all: readonly Workflow[]): string {
  return `${workflow.entry} ${all.filter(({ entry }) => entry === workflow.entry).indexOf(workflow)}`;
}

export function rowsOf({ workflows, entries, resources }: Catalogue): Row[] {
  return [
    ...workflows.map((workflow): Row => {
      const { name, description, annotations } = workflow;
      return { kind: "workflow", name, key: workflowKey(workflow, workflows), description, annotations };
    }),
    ...entries.map(({ name, description, annotations, operation }): Row => {
      return { kind: "tool", name, key: keyOf(operation), description, annotations, operation };
    }),
    ...resources.map(({ uri, description, operation }): Row => {
      return { kind: "resource", name: uri, key: keyOf(operation), description, annotations: READS, operation };
    }),
  ];
}

/** The catalogue without the rows of these keys. Workflows still reach every operation, as with `include`. */
export function without(catalogue: Catalogue | ApiCatalogue, keys: ReadonlySet<string>): Catalogue | ApiCatalogue {
  if (keys.size === 0) return catalogue;
  const isKept = ({ operation }: Pick<CatalogueEntry, "operation">): boolean => !keys.has(keyOf(operation));
  const { workflows, entries, resources } = catalogue;
  return {
    ...catalogue,
    workflows: workflows.filter((workflow) => !keys.has(workflowKey(workflow, workflows))),
    entries: entries.filter(isKept),
    resources: resources.filter(isKept),
    ...("listed" in catalogue && { listed: catalogue.listed.filter(({ entry }) => isKept(entry)) }),
  };
}
