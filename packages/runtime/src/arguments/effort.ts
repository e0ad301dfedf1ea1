import { stringifyJson, ToolweftError } from "@toolweft/manifest";

const FREE_TRIES = 200_000;
const TRIES_A_CHARACTER = 10;

/** Bounds one check of a value. Alternatives that share definitions can double its work at each level. */
export class Effort {
  private tries = 0;
  private most = FREE_TRIES;

  constructor(private readonly value: unknown) {}

  /** Counts one try of a definition. */
  spend(): true {
    if (++this.tries === FREE_TRIES) this.most += TRIES_A_CHARACTER * stringifyJson(this.value).length;
    if (this.tries <= this.most) return true;
    const message = `Nothing was sent: checking these arguments takes more than the limit of ${FREE_TRIES} tries.`;
    throw new ToolweftError("limit-exceeded", message, { fix: "Nest them less deeply." });
  }
}
