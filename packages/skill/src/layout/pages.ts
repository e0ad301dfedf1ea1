import { estimateTokens } from "@toolweft/manifest";
import { type Blocks, joinBlocks, link, row, table } from "../markdown/syntax.ts";
import type { ReferenceOptions } from "../options.ts";
import { tokenSampler } from "./token-sampler.ts";

/** What a title and a line below it cost at most. */
const HEADING_TOKENS = 150;

/** A row of a listing, and the words that place it in a table of contents. */
export interface Row {
  text: string;
  first: string;
  last: string;
}

/** The reference files, by their path in the references' folder. */
export class Pages {
  readonly files = new Map<string, string>();
  /** The tokens that a file has for its content. */
  readonly room: number;
  readonly tokensOf: (blocks: Blocks) => number;
  readonly #header: string;

  constructor({ header = "", maxTokens = 8000 }: ReferenceOptions) {
    this.#header = header && `${header}${header.endsWith("\n") ? "\n" : "\n\n"}`;
    this.tokensOf = tokenSampler(maxTokens);
    // The estimate may be a few percent short.
    this.room = Math.max(maxTokens * 0.95 - estimateTokens(header) - HEADING_TOKENS, maxTokens / 4);
  }

  roomAfter(blocks: Blocks): number {
    return Math.max(this.room - estimateTokens(joinBlocks(blocks)), this.room / 2);
  }

  write(path: string, blocks: Blocks): void {
    this.files.set(path, `${this.#header}${joinBlocks(blocks)}\n`);
  }

  /** The items in order, in as few runs as fit a file each. An item that fits none is alone. */
  pack<T>(items: T[], tokensOf: (item: T) => number, room: number): T[][] {
    const runs: T[][] = [];
    let used = Number.POSITIVE_INFINITY;
    for (const item of items) {
      const tokens = tokensOf(item);
      if (runs.length === 0 || used + tokens > room) {
        runs.push([]);
        used = 0;
      }
      runs.at(-1)?.push(item);
      used += tokens;
    }
    return runs;
  }

  /**
   * Writes a table at `STEM.md`, or, when it is too long, in parts with a table of those at `STEM.md`.
   * It gives the file of each row.
   */
  writeListing(stem: string, title: string, about: Blocks, columns: string[], rows: Row[], level = 1): string[] {
    const runs = this.pack(rows, ({ text }) => this.tokensOf([text]), this.roomAfter(about));
    const tableOf = (run: Row[]): string =>
      table(
        columns,
        run.map(({ text }) => text),
      );
    if (runs.length <= 1 || (level > 1 && runs.length === rows.length)) {
      this.write(`${stem}.md`, [`# ${title}`, ...about, rows.length > 0 && tableOf(rows)]);
      return rows.map(() => `${stem}.md`);
    }

    const parts = runs.map((run, index) => {
      const path = `${stem}.${level > 1 ? `contents${level}` : "list"}-${index + 1}.md`;
      this.write(path, [`# ${title}, list ${index + 1} of ${runs.length}`, tableOf(run)]);
      const [first, last] = [run[0]?.first ?? "", run.at(-1)?.last ?? ""];
      return { path, run, first, last, text: row(link(path, path), first, last) };
    });
    const hint =
      level === 1 && `The list is in ${runs.length} files, which \`grep -i WORD ${stem}.list-*.md\` searches.`;
    this.writeListing(stem, title, [...about, hint], ["File", "From", "To"], parts, level + 1);
    return parts.flatMap(({ path, run }) => run.map(() => path));
  }
}
