import { budgetOf, type McpBudget } from "@toolweft/core";
import { type Catalogue, estimateToolTokens } from "@toolweft/manifest";
import { type Row, rowsOf } from "./rows.ts";

const SLICE_MS = 10;

/** Lets the page answer its user first. */
export function whenIdle(): Promise<void> {
  const { scheduler } = globalThis as { scheduler?: { postTask(task: () => void, options: object): unknown } };
  return new Promise((resolve) =>
    scheduler ? scheduler.postTask(resolve, { priority: "background" }) : setTimeout(resolve),
  );
}

/** A catalogue's rows, which are known at once, and their costs, for which every tool must be converted. */
export class Survey {
  /** A tool that turns out to be broken leaves it. */
  rows: readonly Row[];
  readonly tokens = new Map<Row, number>();
  isDone = false;

  constructor(readonly catalogue: Catalogue) {
    this.rows = rowsOf(catalogue);
  }

  /** Prices the rows in short slices, for as long as that `isWanted`. */
  async run(isWanted: () => boolean): Promise<void> {
    const { catalogue, rows, tokens } = this;
    const workflows = new Map(catalogue.workflows.map((workflow) => [workflow.name, workflow]));
    let sliceEnd = 0;
    for (const row of rows) {
      if (performance.now() > sliceEnd) {
        if (!isWanted()) return;
        await whenIdle();
        sliceEnd = performance.now() + SLICE_MS;
      }
      const tool = row.kind === "resource" ? undefined : (workflows.get(row.name) ?? catalogue.tool(row.name));
      if (tool) tokens.set(row, estimateToolTokens(tool));
    }
    const usable = rows.filter((row) => row.kind === "resource" || tokens.has(row));
    if (usable.length < rows.length) this.rows = usable;
    this.isDone = true;
  }

  budgetOf(rows: readonly Row[]): McpBudget {
    const tools = rows.filter(({ kind }) => kind !== "resource");
    const costs = tools.map((row) => ({ tokens: this.tokens.get(row) ?? 0, readOnly: row.annotations.readOnlyHint }));
    return budgetOf(costs, rows.length - tools.length);
  }
}
