import { posix } from "node:path";
import { skillEntry } from "@modelcontextprotocol/server/ext/skills";
import { estimateTokens } from "@toolweft/manifest";
import { Marked } from "marked";
import { expect } from "vitest";
import { skillFiles } from "../src/index.ts";

export * from "../../../test-support/descriptions.ts";

/** Every token of a text, as a Markdown reader finds them. */
export function tokensOf(markdown) {
  const marked = new Marked();
  const tokens = [];
  marked.walkTokens(marked.lexer(markdown), (token) => void tokens.push(token));
  return tokens;
}

export const bodyOfSkill = (text) => text.replace(/^---\n.*?\n---\n/s, "");

/** The reference files but the index, as one text. */
export const referencesOf = (description, options = {}) =>
  [...skillFiles(description, options)]
    .filter(([path]) => path !== "SKILL.md" && !path.endsWith("index.md"))
    .map(([, text]) => text)
    .join("\n");

export const codeBlocks = (markdown, language) =>
  tokensOf(markdown)
    .filter(({ type, lang }) => type === "code" && lang === language)
    .map(({ text }) => text);

/** The frontmatter passes the SDK's check, names are safe, and every file is reached by a link that is not dead. */
export async function expectValid(files) {
  const overview = files.get("SKILL.md");
  const name = /^name: "?([^"\n]*)/m.exec(overview)[1];
  const { frontmatter } = await skillEntry(name, { "SKILL.md": overview });
  expect(Object.keys(frontmatter)).toEqual(["name", "description"]);
  expect(estimateTokens(overview)).toBeLessThan(2000);

  const paths = [...files.keys()];
  expect(new Set(paths.map((path) => path.toLowerCase())).size).toBe(paths.length);
  expect(paths.filter((path) => !/^(\w[\w-]*\/)*\w[\w.-]{0,90}\.md$/.test(path))).toEqual([]);

  const reached = new Set(["SKILL.md"]);
  for (const path of reached) {
    const tokens = tokensOf(bodyOfSkill(files.get(path)));
    expect(tokens.filter(({ type }) => ["html", "image", "def"].includes(type)).map(({ raw }) => raw)).toEqual([]);
    for (const { href, raw } of tokens.filter(({ type }) => type === "link")) {
      const isBareAddress = !raw.startsWith("[");
      if (isBareAddress || /^https?:/.test(href)) continue;
      const target = posix.join(posix.dirname(path), href);
      if (!files.has(target)) throw new Error(`${path} has a dead link: ${raw}`);
      reached.add(target);
    }
  }
  expect(paths.filter((path) => !reached.has(path))).toEqual([]);
  return frontmatter;
}
