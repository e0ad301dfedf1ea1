import type { HostName, OnProblem, WorkflowSource } from "@toolweft/manifest";
import type { ReadOptions } from "../api/model.ts";
import type { Curation } from "../curation/options.ts";
import type { Overlay } from "../overlay/types.ts";

export interface CatalogueOptions extends Curation {
  /** In place of the description's title. */
  serverName?: string;
  /** Fits names and schemas to this host's limits. */
  host?: HostName;
  /** Further curation for single APIs, by the name of their source. */
  apis?: Readonly<Record<string, Curation>>;
  /** Chooses among the operations that `include` leaves, as flags do with a config file. */
  narrow?: Pick<Curation, "include" | "pin">;
  arazzo?: WorkflowSource | readonly WorkflowSource[];
  /** Lists the workflows, the pinned tools and nothing else. */
  workflowsOnly?: boolean;
  /** Adds what handlers need: the operations that are no tools, and responses' headers and subtypes. */
  forHandlers?: boolean;
  /** Hears of each operation that is left out, and of what was worked around. */
  onProblem?: OnProblem;
}

interface Overlaid {
  /** What `parseOverlay` gives, applied in order. */
  overlay?: Overlay | readonly Overlay[];
}

/** `overlay` is for the first description. */
export interface BuildOptions extends CatalogueOptions, ReadOptions, Overlaid {
  /** Further descriptions by name, each parsed or loaded. */
  sources?: Readonly<Record<string, unknown>>;
  apis?: Readonly<Record<string, Curation & ReadOptions & Overlaid>>;
}
