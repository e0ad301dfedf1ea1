import { type Problem, ToolweftError } from "@toolweft/manifest";

/** The problem behind an error. Any other error is a fault of ours, and is thrown again. */
export function problemOf(error: unknown): Problem {
  if (error instanceof ToolweftError) return error.problem;
  throw error;
}

/** Reports what a broken operation costs. */
export function leftOutBy(error: unknown, leftOut: string, pointer: string): Problem {
  const problem = problemOf(error);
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
