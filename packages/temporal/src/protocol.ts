// What the runner, the Temporal workflow and the worker hand each other. Stored runs hold it, so it may only grow.

export const WORKFLOW_TYPE = "toolweftRun";
export const TRACE_QUERY = "trace";
/** The type of the failure of a run that no worker has begun. */
export const DECLINED = "Declined";

/** A value that only the runner and the activities can read. */
export type Sealed = string;

export interface RunInput {
  definition: Sealed;
  state: Sealed;
  /** A worker that is silent for this long counts as dead. */
  workerTimeoutMs: number;
  /** For how long the caller listens to the steps. */
  tracedMs: number;
  /** Set when the run goes on in a new history. */
  carried?: { trace: Trace; tracedUntil: number; lost?: Offer };
}

/** The latest batches of step events, and how many came before them. */
export interface Trace {
  dropped: number;
  batches: Sealed[];
}

/** One activity: at most one request, and the moves that follow it up to the next. */
export interface Turn extends Offer, Pick<RunInput, "definition" | "state"> {
  isTraced: boolean;
}

export interface Offer {
  /** The same in every attempt, so that each comes to the same request. */
  now: number;
  isCancelled: boolean;
  /** An earlier offer of this turn was lost, and may have sent the request. */
  isRepeat: boolean;
}

export interface RunEnd {
  status: "succeeded" | "failed" | "cancelled";
  result: Sealed;
}

export type TurnResult = ({ state: Sealed } | { end: RunEnd }) & { waitMs: number; events?: Sealed };

/** The worker cannot read the run, and has done nothing. */
export interface Declined {
  declined: string;
  isRepeat: boolean;
}

export interface Activities {
  takeTurn(turn: Turn): Promise<TurnResult | Declined>;
}

export interface RunOutput extends RunEnd {
  trace: Trace;
}
