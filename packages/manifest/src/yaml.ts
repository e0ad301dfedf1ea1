// Not version 5, which refuses a closing bracket or a quoted line that is indented as its key is.
import * as yaml from "js-yaml";
import { parseNumber } from "./json.ts";
import { valueAt } from "./pointers.ts";
import { type Problem, ToolweftError } from "./problems.ts";
import { lineFinder } from "./yaml-positions.ts";

const { types } = yaml as unknown as { types: Record<"null" | "bool" | "int" | "float" | "merge", yaml.Type> };

const exactInteger = new yaml.Type("tag:yaml.org,2002:int", {
  kind: "scalar",
  resolve: (text) => types.int.resolve(text),
  construct: (text) => (/^-?\d{16,}$/.test(text) ? parseNumber(text) : types.int.construct(text)),
});

const asWritten = (tag: string): yaml.Type => new yaml.Type(`tag:yaml.org,2002:${tag}`, { kind: "scalar" });

/** JSON's types and merge keys, so that dates and `no` stay text. */
const schemaWith = (...numbers: yaml.Type[]): yaml.Schema =>
  yaml.FAILSAFE_SCHEMA.extend({
    implicit: [types.null, types.bool, ...numbers, types.merge],
    explicit: ["timestamp", "binary", ...(numbers.length > 0 ? [] : ["int", "float"])].map(asWritten),
  });

const STRICT = { schema: schemaWith(exactInteger, types.float), maxDepth: 200, maxTotalMergeKeys: 1_000_000 };
const LAST_KEY_WINS = { ...STRICT, json: true };

export interface ParsedYaml {
  /** An alias shares its anchor's value, so a caller that walks this must bound what they add up to. */
  document: unknown;
  problems: Problem[];
}

export function parseYaml(text: string, file?: string): ParsedYaml {
  const problems: Problem[] = [];
  return { document: load(text, file, STRICT, problems), problems };
}

/** Gives the line of a pointer, or of its nearest ancestor that exists. The text is read when a line is first asked for. */
export function yamlLines(text: string): (pointer: string) => number {
  let lineOf: ((pointer: string) => number) | undefined;
  return (pointer) => {
    lineOf ??= lineFinder((listener) => yaml.load(text, { ...LAST_KEY_WINS, listener }));
    return lineOf(pointer);
  };
}

/** A number as it was written, where `1.10` differs from `1.1`. */
export function yamlNumeralAt(text: string, tokens: string[]): string {
  return String(valueAt(yaml.load(text, { ...LAST_KEY_WINS, schema: schemaWith() }), tokens));
}

function load(text: string, file: string | undefined, options: yaml.LoadOptions, problems: Problem[]): unknown {
  try {
    return yaml.load(text, options);
  } catch (cause) {
    if (!(cause instanceof yaml.YAMLException)) throw cause;
    const line = (cause.mark?.line ?? 0) + 1;
    if (cause.reason === "duplicated mapping key") {
      const message = "A key is given twice, and only its last value counts.";
      problems.push({ code: "duplicate-key", severity: "warning", message, fix: "Keep one of them.", file, line });
      return load(text, file, LAST_KEY_WINS, problems);
    }
    if (/exceeded max/.test(cause.reason)) {
      throw new ToolweftError("limit-exceeded", `The YAML is past a limit: ${cause.reason}.`, { file, line, cause });
    }
    const { reason, line: causeLine = line } = pastingSlip(text, line) ?? { reason: cause.reason };
    throw new ToolweftError("syntax-error", `This is not valid YAML: ${reason}.`, { file, line: causeLine, cause });
  }
}

const PASTING_SLIPS: [RegExp, string][] = [
  [/^```/, "the line is a Markdown code fence"],
  [/^[ -]*(?:[^\s:-][^\s:]*:)?\u00a0/, "a no-break space stands where a plain space must"],
];

/** What pasting from a page leaves behind. The parser stumbles only later, and so names another cause. */
function pastingSlip(text: string, faultLine: number): { reason: string; line?: number } | undefined {
  const lines = text.split(/\r\n?|\n/, faultLine);
  for (const [pattern, reason] of PASTING_SLIPS) {
    const line = [faultLine - 1, faultLine].find((number) => pattern.test(lines[number - 1] ?? ""));
    if (line) return { reason, line };
  }
  return undefined;
}
