// Text from a description goes through these, so that it never becomes Markdown or HTML.

const longestRun = (text: string): number =>
  (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);

/** Without line breaks and control characters. */
export const oneLine = (text: string): string => text.replace(/[\p{Cc}\p{Cs}\u2028\u2029]+/gu, " ");

/** Escapes what could open code, a link, HTML or a table's next cell. */
export const escaped = (text: string): string => text.replace(/[\\`|]|<(?=[\w/!?])|(?<=\])[(:]/g, "\\$&");

export const plain = (text: string): string => escaped(oneLine(text)).trim();

/** A code span outside a table. */
export function code(text: string): string {
  const line = oneLine(text) || " ";
  if (!line.includes("`")) return `\`${line}\``;
  const ticks = "`".repeat(longestRun(line) + 1);
  return `${ticks} ${line} ${ticks}`;
}

/** A code span in a table, where a pipe ends the cell even inside code. Readers differ on one after a backslash. */
export function cellCode(text: string): string {
  if (/^[\w.[\]{}/-]+$/.test(text)) return `\`${text}\``;
  if (!text.includes("|")) return code(text);
  return text.includes("\\|") ? plain(text) : code(text).replaceAll("|", "\\|");
}

export function fenced(language: string, source: string): string {
  const fence = "`".repeat(Math.max(3, longestRun(source) + 1));
  const text = source.replace(/\r\n?/g, "\n").replace(/[^\P{Cc}\n\t]|\p{Cs}/gu, " ");
  return `${fence}${language.replace(/[^\w+#.-]/g, "")}\n${text}\n${fence}`;
}

const ESCAPE_SPAN_OR_BRACKET = /\\.|(`+)(?!`)(?:.{0,1000}?(?<!`)\1(?!`))?|[[\]]/g;

/** `label` is Markdown already, so its escapes and code spans stay as they are. */
export function link(label: string, path: string): string {
  return `[${label.replace(ESCAPE_SPAN_OR_BRACKET, (found) => (/^[[\]]$/.test(found) ? `\\${found}` : found))}](${path})`;
}

export const row = (...cells: string[]): string => `| ${cells.join(" | ")} |`;

export function table(titles: string[], rows: string[]): string {
  const head = `| ${titles.join(" | ")} |\n|${" --- |".repeat(titles.length)}`;
  return rows.length > 0 ? `${head}\n${rows.join("\n")}` : head;
}

export type Blocks = (string | false | undefined)[];

export const joinBlocks = (blocks: Blocks): string => blocks.filter(Boolean).join("\n\n");

/** The blocks with their third-level headings at another level. */
export const atLevel = (level: number, blocks: Blocks): Blocks =>
  blocks.map((block) => (block ? block.replace(/^###(?= )/, "#".repeat(level)) : block));

/** `a, b and 3 more` */
export function someOf<T>(items: readonly T[], most: number, write: (item: T) => string): string {
  const shown = items
    .slice(0, most)
    .map((item) => write(item))
    .join(", ");
  return items.length > most ? `${shown} and ${items.length - most} more` : shown;
}

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const clipped = (text: string, most: number): string =>
  text.length <= most ? text : `${text.slice(0, most - 1).replace(/[\uD800-\uDBFF]$/, "")}…`;
