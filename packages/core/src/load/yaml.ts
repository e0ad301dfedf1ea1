import { ToolweftError } from "@toolweft/manifest";
import { parseYaml, yamlLines, yamlNumeralAt } from "@toolweft/manifest/yaml";
import { expandedSize } from "../expanded-size.ts";
import { LIMITS } from "../limits.ts";
import type { ParsedText } from "./parse-file.ts";

export function parseYamlFile(text: string, file: string): ParsedText {
  const { document, problems } = parseYaml(text, file);
  const size = Math.max(text.length, mayUseAlias(text) ? expandedSize(document) : 0);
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
