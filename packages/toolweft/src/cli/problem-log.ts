import type { Description } from "@toolweft/core";
import { formatProblem, type Problem, ToolweftError } from "@toolweft/manifest";
import { printable } from "@toolweft/server/command";

const MAX_PRINTED = 20;

/** Collects problems as work finds them, and gives them their lines. */
export class ProblemLog {
  readonly documents: Description[] = [];
  /** Set by a command that goes on working after it has reported. */
  onNew: (() => void) | undefined;
  private unreported: Problem[] = [];

  readonly add = (problem: Problem): void => {
    if (this.unreported.push(problem) === 1) this.onNew?.();
  };

  /** The problems since the last call. Finding a line costs time, so only those that `wanted` picks get one. */
  async take(wanted: (problem: Problem) => boolean = () => true): Promise<{ located: Problem[]; others: Problem[] }> {
    const problems = this.unreported;
    this.unreported = [];
    const located = await this.withLines(problems.filter(wanted));
    return { located, others: problems.filter((problem) => !wanted(problem)) };
  }

  /** What `work` gives. A problem that it throws gets its line. */
  async locating<Result>(work: () => Result): Promise<Result> {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof ToolweftError)) throw error;
      const [{ code, message, ...details } = error.problem] = await this.withLines([error.problem]);
      throw new ToolweftError(code, message, details);
    }
  }

  private async withLines(problems: Problem[]): Promise<Problem[]> {
    let located = problems;
    if (located.length > 0) for (const document of this.documents) located = await document.locate(located);
    return located;
  }

  /** Prints the errors, and how many warnings `inspect` would show. */
  async report(): Promise<void> {
    const { located, others } = await this.take(({ severity }) => severity === "error");
    const lines = located.slice(0, MAX_PRINTED).map(describeProblem);
    const more = located.length - lines.length + others.filter(({ severity }) => severity === "warning").length;
    if (more > 0)
      lines.push(
        `toolweft inspect shows ${more} ${lines.length > 0 ? "more " : ""}problem${more > 1 ? "s" : ""} in the input.`,
      );
    if (lines.length > 0) process.stderr.write(`${printable(lines.join("\n"))}\n`);
  }
}

export function describeProblem(problem: Problem): string {
  const leftOut = problem.leftOut ? ` Left out: ${problem.leftOut}.` : "";
  return `${problem.severity}: ${formatProblem(problem)}${leftOut} [${problem.code}]`;
}
