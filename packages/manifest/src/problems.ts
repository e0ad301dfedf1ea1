/** Something wrong or notable in a document. */
export interface Problem {
  /** Stable and in kebab case, such as `unresolved-reference`. */
  code: string;
  /** An `error` costs an operation or a workflow; a `warning` was worked around; `info` explains a choice. */
  severity: "error" | "warning" | "info";
  message: string;
  /** How to mend it. */
  fix?: string;
  /** What was left out because of it: `METHOD /path`, or a workflow's id. */
  leftOut?: string;
  file?: string;
  /** A JSON Pointer into `file`, or into the main document when there is no `file`. */
  pointer?: string;
  /** Counted from 1. */
  line?: number;
}

export type OnProblem = (problem: Problem) => void;

export interface ErrorDetails extends Pick<Problem, "fix" | "file" | "pointer" | "line"> {
  cause?: unknown;
}

/** A failure with a known cause, whose message is meant for the user or the model. */
export class ToolweftError extends Error {
  override name = "ToolweftError";
  readonly problem: Problem;

  constructor(
    readonly code: string,
    message: string,
    { cause, ...details }: ErrorDetails = {},
  ) {
    const problem: Problem = { code, severity: "error", message, ...details };
    super(formatProblem(problem), cause === undefined ? undefined : { cause });
    this.problem = problem;
  }

  /** The bundled CLI and a package that it loads each have their own copy of this class. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    // biome-ignore lint/complexity/noThisInStatic: it tells this class from a subclass
    const isForeign = this === ToolweftError && value instanceof Error && value.name === "ToolweftError";
    // biome-ignore lint/complexity/noThisInStatic: the same
    return isForeign || Function.prototype[Symbol.hasInstance].call(this, value);
  }
}

/** `file:line: message fix` */
export function formatProblem({ file, line, message, fix }: Problem): string {
  const place = file === undefined ? "" : `${file}${line === undefined ? "" : `:${line}`}: `;
  return `${place}${message}${fix ? ` ${fix}` : ""}`;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
