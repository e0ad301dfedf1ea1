import { messageOf, type OnProblem, type Problem, ToolweftError } from "@toolweft/manifest";

/** The problem behind an error. One that nothing foresaw must not cost more than its operation either. */
export function problemOf(error: unknown): Problem {
  if (error instanceof ToolweftError) return error.problem;
  return { code: "conversion-failed", severity: "error", message: `It cannot be converted: ${messageOf(error)}.` };
}

/** Reports what a broken operation costs. */
export function leftOutBy(problem: Problem, leftOut: string, pointer: string): Problem {
  return {
    ...problem,
    message: `${leftOut} is left out. ${problem.message}`,
    leftOut,
    pointer: problem.pointer ?? pointer,
  };
}

/** Explains why a sound operation is no tool. */
export function leftOutAs(code: string, reason: string, leftOut: string, pointer: string): Problem {
  return { code, severity: "info", message: `${leftOut} is left out: ${reason}.`, leftOut, pointer };
}

/** What `read` gives, or undefined when the part that it reads is broken. */
export function unlessBroken<T>(read: () => T, onBroken?: (problem: Problem) => void): T | undefined {
  try {
    return read();
  } catch (error) {
    const problem = problemOf(error);
    onBroken?.(problem);
    return undefined;
  }
}

/** Hears of a response that cannot be read, and of what a caller loses by that. */
export type OnBrokenResponse = (problem: Problem, cost: string) => void;

export const warningOfResponses =
  (report: OnProblem): OnBrokenResponse =>
  (problem, cost) =>
    report({ ...problem, severity: "warning", message: `${cost} ${problem.message}` });

const UNCHECKED = "unchecked-response";

/** A caller can do without a response's schema. Handlers cannot: it is what holds undeclared fields back. */
export const refusingResponses =
  (file: string | undefined): OnBrokenResponse =>
  ({ code, message, pointer, fix }) => {
    // The reader of a response hears again of what the reader of its schema has thrown.
    const cause = code === UNCHECKED ? "" : "A response cannot be read, so handlers would send undeclared fields. ";
    throw new ToolweftError(UNCHECKED, cause + message, { file, pointer, fix });
  };
