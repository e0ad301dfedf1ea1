import { type Blocks, cellCode, link, row } from "../markdown/syntax.ts";
import type { Pages } from "./pages.ts";

/** What is said of one operation, workflow or error. */
export interface Section {
  /** As Markdown. */
  title: string;
  /** What names it in a list, such as `GET /pets`. */
  key: string;
  blocks: Blocks;
  /** Its tokens, where they are already counted. */
  tokens?: number;
}

export interface Chapter {
  stem: string;
  title: string;
  about: Blocks;
  /** What the sections' keys are. */
  keyColumn: string;
  sections: Section[];
}

const sectionBlocks = ({ title, blocks }: Section): Blocks => [`## ${title}`, ...blocks];

/** Writes a chapter at `STEM.md`, or in parts that are listed there. It gives the file of each section. */
export function writeChapter(
  pages: Pages,
  { stem, title, about, keyColumn, sections }: Chapter,
  splits: boolean,
): string[] {
  const room = splits ? pages.roomAfter(about) : Number.POSITIVE_INFINITY;
  const runs = pages.pack(sections, (section) => section.tokens ?? pages.tokensOf(sectionBlocks(section)), room);
  if (runs.length <= 1) {
    pages.write(`${stem}.md`, [`# ${title}`, ...about, ...sections.flatMap(sectionBlocks)]);
    return sections.map(() => `${stem}.md`);
  }

  const paths = runs.flatMap((run, index) => {
    const path = `${stem}.part-${index + 1}.md`;
    pages.write(path, [`# ${title}, part ${index + 1} of ${runs.length}`, ...run.flatMap(sectionBlocks)]);
    return run.map(() => path);
  });
  const rows = sections.map((section, index) => {
    const key = cellCode(section.key);
    return { text: row(key, link(section.title, paths[index] as string)), first: key, last: key };
  });
  pages.writeListing(stem, title, about, [keyColumn, "Described in"], rows);
  return paths;
}
