import type { OnProblem, Problem } from "@toolweft/manifest";

/** An OpenAPI Overlay that has been checked. `parseOverlay` and `loadOverlay` of `@toolweft/core/overlay` make one. */
export interface Overlay {
  /** The description that it was written for, as it says itself. */
  extends?: string;
  /** What `parseOverlay` was given. */
  given?: { document: unknown; file?: string; lines?: number[] };
  /** A copy of the document with the actions applied. It throws a `ToolweftError` for one that cannot be. */
  apply(document: unknown, report: OnProblem): unknown;
}

export type ActionPlace = Pick<Problem, "file" | "line" | "pointer">;
