import type { OnProblem, WorkflowSource } from "@toolweft/manifest";
import type { ReadOptions } from "../api/model.ts";

export interface CatalogueOptions {
  /** In place of the description's title. */
  serverName?: string;
  /** Keeps operations that are marked `x-internal`, `x-hidden` or `x-mcp: false`. */
  includeInternal?: boolean;
  includeDeprecated?: boolean;
  arazzo?: WorkflowSource | readonly WorkflowSource[];
  /** Lists the workflows and nothing else. */
  workflowsOnly?: boolean;
  /** Hears of each operation that is left out, and of what was worked around. */
  onProblem?: OnProblem;
}

export interface BuildOptions extends CatalogueOptions, ReadOptions {
  /** Further descriptions by name, each parsed or loaded. */
  sources?: Readonly<Record<string, unknown>>;
}
