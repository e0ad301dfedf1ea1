import { type PlainObject, type Problem, parseNumber, ToolweftError } from "@toolweft/manifest";
// Not version 5, which refuses a closing bracket or a quoted line that is indented as its key is.
import * as yaml from "js-yaml";
import { LIMITS } from "../limits.ts";
import { once } from "../memo.ts";
import { isContainer, valueAt } from "../pointers.ts";
import type { ParsedText } from "./parse-file.ts";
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

const STRICT = {
  schema: schemaWith(exactInteger, types.float),
  maxDepth: LIMITS.nesting,
  maxTotalMergeKeys: LIMITS.yamlMergedKeys,
};
const LAST_KEY_WINS = { ...STRICT, json: true };

export function parseYamlFile(text: string, file: string): ParsedText {
  const problems: Problem[] = [];
  const document = load(text, file, STRICT, problems);
  const size = Math.max(text.length, mayUseAlias(text) ? expandedSize(document, new Map()) : 0);
  if (size > LIMITS.bytes) {
    const message = `Its aliases multiply to more than the limit of ${LIMITS.bytes / 2 ** 20} MiB.`;
    throw new ToolweftError("limit-exceeded", message, { file, fix: "Share large parts with $ref." });
  }
  const finder = once(() => lineFinder((listener) => yaml.load(text, { ...LAST_KEY_WINS, listener })));
  return {
    document,
    problems,
    size,
    linesOf: async (pointers) => pointers.map(finder()),
    numeralAt: async (tokens) => String(valueAt(yaml.load(text, { ...LAST_KEY_WINS, schema: schemaWith() }), tokens)),
  };
}

function load(text: string, file: string, options: yaml.LoadOptions, problems: Problem[]): unknown {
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
    throw new ToolweftError("syntax-error", `This is not valid YAML: ${cause.reason}.`, { file, line, cause });
  }
}

/** Prose is full of `&` and `*`, but seldom with the same name after both. */
function mayUseAlias(text: string): boolean {
  const namesAfter = (mark: RegExp): string[] => Array.from(text.matchAll(mark), ([, name]) => name as string);
  const anchors = new Set(namesAfter(/&(?=([^ \t\r\n,[\]{}]{1,100}))/g));
  return anchors.size > 0 && namesAfter(/\*(?=([^ \t\r\n,[\]{}]{1,100}))/g).some((name) => anchors.has(name));
}

/** About what any value takes in JSON, with its punctuation. */
const SMALLEST_VALUE = 4;

/** An alias costs nothing to read, but everything that later walks the document pays for each use. */
function expandedSize(value: unknown, sizes: Map<PlainObject, number>): number {
  if (!isContainer(value)) return SMALLEST_VALUE + (typeof value === "string" ? value.length : 0);
  let size = sizes.get(value);
  if (size !== undefined) return size;
  size = SMALLEST_VALUE;
  sizes.set(value, size);
  for (const item of Object.values(value)) size += expandedSize(item, sizes);
  if (!Array.isArray(value)) for (const key of Object.keys(value)) size += key.length;
  sizes.set(value, size);
  return size;
}
