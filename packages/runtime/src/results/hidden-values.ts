import { mapScalars } from "@toolweft/manifest";
import { piecesOf, spellingsOf } from "../credentials/spellings.ts";

export const REDACTED = "[redacted]";

/** Inside a longer text, a shorter value could be anything. */
const SHORTEST_IN_TEXT = 4;

/** What `redact` picks in one response, or in those of a workflow run, whose steps pass the values on unshown. */
export class HiddenValues {
  private inText: RegExp | undefined;

  constructor(private readonly whole = new Set<string>()) {}

  readonly add = (scalar: unknown): void => {
    if (scalar === null || scalar === "" || scalar === REDACTED) return;
    this.whole.add(String(scalar));
    this.inText = undefined;
  };

  hideIn<T>(value: T): T {
    if (this.whole.size === 0) return value;
    return mapScalars(value, (scalar) => {
      if (scalar === null || scalar === undefined) return scalar;
      if (this.whole.has(String(scalar))) return REDACTED;
      return typeof scalar === "string" ? scalar.replace(this.pattern(), REDACTED) : scalar;
    }) as T;
  }

  private pattern(): RegExp {
    this.inText ??= new RegExp(
      [...this.whole]
        .filter((text) => !/^(true|false)$/.test(text))
        .flatMap(piecesOf)
        .sort((a, b) => b.length - a.length)
        .map((text) => {
          const escaped = spellingsOf(text);
          return text.length < SHORTEST_IN_TEXT ? `(?<![\\w.])${escaped}(?![\\w.])` : escaped;
        })
        .join("|") || "(?!)",
      "g",
    );
    return this.inText;
  }
}
