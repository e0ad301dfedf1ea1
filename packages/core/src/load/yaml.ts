import { isContainer, type PlainObject, ToolweftError } from "@toolweft/manifest";
import { parseYaml, yamlLines, yamlNumeralAt } from "@toolweft/manifest/yaml";
import { LIMITS } from "../limits.ts";
import type { ParsedText } from "./parse-file.ts";

export function parseYamlFile(text: string, file: string): ParsedText {
  const { document, problems } = parseYaml(text, file);
  const size = Math.max(text.length, mayUseAlias(text) ? expandedSize(document, new Map()) : 0);
  if (size > LIMITS.bytes) {
    const message = `Its aliases multiply to more than the limit of ${LIMITS.bytes / 2 ** 20} MiB.`;
    throw new ToolweftError("limit-exceeded", message, { file, fix: "Share large parts with $ref." });
  }
  const lineOf = yamlLines(text);
  return {
    document,
    problems,
    size,
    linesOf: async (pointers) => pointers.map(lineOf),
    numeralAt: async (tokens) => yamlNumeralAt(text, tokens),
  };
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
