import { stringifyJson, ToolweftError } from "@toolweft/manifest";

export const FREE_TRIES = 200_000;
const TRIES_A_CHARACTER = 10;

export const triesAllowedFor = (value: unknown): number => FREE_TRIES + TRIES_A_CHARACTER * stringifyJson(value).length;

export function tooManyTries(): ToolweftError {
  const message = `Nothing was sent: checking these arguments takes more than the limit of ${FREE_TRIES} tries.`;
  return new ToolweftError("limit-exceeded", message, { fix: "Nest them less deeply." });
}

/** Bounds one check of a value. Alternatives that share definitions can double its work at each level. */
export class Effort {
  private tries = 0;
  private most = FREE_TRIES;

  constructor(private readonly value: unknown) {}

  /** Counts one try of a definition. */
  spend(): true {
    if (++this.tries === FREE_TRIES) this.most = triesAllowedFor(this.value);
    if (this.tries <= this.most) return true;
    throw tooManyTries();
  }
}
