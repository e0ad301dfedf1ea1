import { compact, type OnProblem, type Problem } from "@toolweft/manifest";
import type { ArazzoDocument } from "../document/document.ts";

/** Passes each problem on once, with its line: what many steps share is compiled for each of them. */
export class ProblemLog {
  private readonly seen = new Set<string>();
  private readonly places = new Set<string>();

  constructor(
    private readonly documents: readonly ArazzoDocument[],
    private readonly report: OnProblem,
  ) {}

  readonly add = (problem: Problem): void => {
    const { file, pointer = "", message, leftOut } = problem;
    const identity = JSON.stringify([file, pointer, message, leftOut]);
    if (this.seen.has(identity)) return;
    this.seen.add(identity);
    this.places.add(`${file}#${pointer}`);
    const line = this.documents.find((document) => document.file === file)?.lineOf?.(pointer);
    this.report(compact({ ...problem, line }));
  };

  has(file: string | undefined, pointer: string): boolean {
    return this.places.has(`${file}#${pointer}`);
  }
}
