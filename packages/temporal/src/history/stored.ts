import type { RunLimits, RunState } from "@toolweft/arazzo/runner";
import type { Workflow } from "@toolweft/manifest";

/** The label of a sealed definition, which runs share. All else is sealed under its run's id in Temporal. */
export const DEFINITION = "definition";

/** Temporal takes 2 MB in one message, and some of that is needed for the steps' events. */
export const MAX_STORED_LENGTH = 1_500_000;

/** What a run keeps from its start. */
export interface Definition {
  workflow: Workflow;
  limits: RunLimits;
  /** Where the caller meant each operation to go, by its key in the workflow. */
  servers: Record<string, string | undefined>;
}

/** A run between two turns. */
export interface SavedRun {
  engine: RunState;
  /** The run's clock, which never goes back, whatever those of the machines say. */
  time: number;
  /** What `redact` has picked so far. */
  hidden: string[];
}

export const tooLarge = (what: string): string =>
  `${what} over the limit of ${MAX_STORED_LENGTH / 1e6} MB, compressed, that a durable run can store.`;
