/** What one run may use. `workflowRunner({ limits })` changes them. */
export interface RunLimits {
  /** Attempts at steps, those of called workflows included. */
  steps: number;
  /** Workflows that wait for another. */
  depth: number;
  /** Extra attempts that one `retry` action makes, whatever its `retryLimit`. */
  retries: number;
  /** One wait before a retry. */
  waitMs: number;
  totalMs: number;
}

export const RUN_LIMITS: Readonly<RunLimits> = {
  steps: 2_500,
  depth: 32,
  retries: 100,
  waitMs: 5 * 60_000,
  totalMs: 30 * 60_000,
};

export const MAX_DOCUMENTS = 100;
/** Counted with YAML aliases written out. */
export const MAX_DOCUMENT_VALUES = 1_000_000;
export const MAX_DOCUMENT_LENGTH = 64_000_000;
/** For a document, a JSON template and a condition's parentheses. */
export const MAX_NESTING = 100;
/** What one workflow's expressions may copy from components and earlier outputs, which could double at each level. */
export const MAX_COPIED_LENGTH = 5_000_000;
/** Each tool holds the steps of every workflow that it can start. */
export const MAX_HELD_STEPS = 100_000;
export const MAX_TEMPLATE_LENGTH = 64_000_000;

export const MAX_REGEX_LENGTH = 2_000;
/** Matching takes at most the compiled pattern's size times the text's length. */
export const MAX_REGEX_WORK = 100_000_000;
export const MAX_XPATH_VISITS = 10_000_000;
export const MAX_XPATH_RANGE = 1_000;

/** How much of a response or a value a failure report quotes. */
export const MAX_QUOTED_RESPONSE = 4_000;
export const MAX_QUOTED_VALUE = 300;
export const MAX_LISTED_WRITES = 50;
