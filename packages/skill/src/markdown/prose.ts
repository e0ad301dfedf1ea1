import { plainText, summarise, summariseArgument } from "@toolweft/core";
import { cellCode, clipped, code, escaped, fenced, oneLine } from "./syntax.ts";

/** No more of a text is read, which also bounds the time that its markup can cost. */
const READ_CHARS = 8000;

const CODE = /(?<![`\\])(`{1,3})(?!`)([^\n]{1,200}?)(?<!`)\1(?!`)|<code>([^<\n]{1,200})<\/code>/g;
const WEB_LINK = /(?<![!\\])\[[\w ,.'/-]{1,200}\]\(https?:\/\/[\w.~:/?#@!$&*+,;=%-]{1,500}\)/g;
const FENCED = /^[ \t>]*(`{3,}|~{3,}(?!~))([^`\n]*)\n([\s\S]*?)(?:^[ \t>]*\1[`~]*[ \t]*$|(?![\s\S]))/m;
const ITEM = /^(?:[-*+]|\d+[.)]) |^\\\|/;
const OPENS_A_BLOCK = /^((?:(?:[-*+]|\d+[.)]) +)*)([#>=[]|~~~|[-*_][-*_ ]*$)/;

const IS_PLAIN = /^[\w ,.;'"()/:-]*$/;

// Private-use characters stand in for the markup that is kept while the rest is stripped.
const MARKS = /[\ue000\ue001]/g;
const KEPT = /(!?)\ue000(\d+)\ue001|[\ue000\ue001]\d*/g;

function keeping(markup: string, strip: (markup: string) => string, asCode: typeof code, links?: boolean): string {
  if (markup.length < READ_CHARS && !links && IS_PLAIN.test(markup)) return strip(markup);
  const kept: string[] = [];
  const keep = (markdown: string): string => `\ue000${kept.push(markdown) - 1}\ue001`;
  let text = markup.slice(0, READ_CHARS).replace(MARKS, "");
  if (text.includes("`") || text.includes("<code>")) {
    text = text.replace(CODE, (_, _ticks, span, html) => keep(asCode((span ?? plainText(html)).trim())));
  }
  if (links) text = text.replace(WEB_LINK, keep);
  const safe = escaped(strip(text));
  // Spans that touch would be read as one, and an exclamation mark would make an image of a link.
  const restore = (_: string, bang = "", index: string): string => `${bang && "\\!"}${kept[Number(index)] ?? ""}`;
  return kept.length === 0 ? safe : safe.replaceAll("\ue001\ue000", "\ue001 \ue000").replace(KEPT, restore);
}

/** The opening sentences of a Markdown or HTML text as one line, which may stand in a table. Code spans stay. */
export const sentences = (markup: string, most?: number): string =>
  oneLine(keeping(markup, (text) => summarise(text, most), cellCode));

/** Like `sentences`, with only the first and those that state a rule. */
export const firstSentence = (markup: string): string => oneLine(keeping(markup, summariseArgument, cellCode));

/** A line that is read as a paragraph or a list's item, whatever it starts with. */
export const paragraph = (line: string): string => line.replace(OPENS_A_BLOCK, "$1\\$2");

/** A whole text with its paragraphs, lists, code and links to the web. Headings, HTML and other links become text. */
export function prose(markup: string): string {
  const blocks: string[] = [];
  let rest = clipped(markup, READ_CHARS).replace(/\r\n?/g, "\n");
  for (let match = FENCED.exec(rest); match; match = FENCED.exec(rest)) {
    const [whole, , language = "", source = ""] = match;
    blocks.push(paragraphs(rest.slice(0, match.index)), fenced(language.trim(), source.trimEnd()));
    rest = rest.slice(match.index + whole.length);
  }
  return [...blocks, paragraphs(rest)].filter(Boolean).join("\n\n");
}

function paragraphs(markup: string): string {
  // Plain text keeps only the breaks between paragraphs, so each item and each row of a table becomes one.
  const itemised = markup.replace(/<li>\s*(<p>)?/gi, "\n- ").replace(/\n[ \t>]*(?=(?:[-*+]|\d+[.)]) |\|)/g, "\n\n");
  const lines = keeping(itemised, plainText, code, true).split("\n");
  return lines
    .map((line, index) => {
      const gap = index === 0 ? "" : ITEM.test(line) && ITEM.test(lines[index - 1] ?? "") ? "\n" : "\n\n";
      return gap + paragraph(oneLine(line).trim());
    })
    .join("");
}
