import type { Row } from "./rows.ts";

interface Texts {
  name: string;
  description: string;
  all: string;
}

const texts = new WeakMap<Row, Texts>();

const GAP = "[^\\p{L}\\p{N}]";

/** Case and accents do not count. The first key that is typed waits for this on every row, so ASCII is spared. */
const folded = (text: string): string =>
  (/[^ -~]/.test(text) ? text.normalize("NFKD").replace(/\p{M}/gu, "") : text).toLowerCase();

function readTexts({ name, description, operation }: Row): Texts {
  const more = operation ? `${operation.id} ${operation.method} ${operation.path} ${operation.tags.join(" ")}` : "";
  return { name: folded(name), description: folded(description), all: folded(`${name} ${description} ${more}`) };
}

/** The rows that hold every word of the query: an exact name or summary first, and among equals the shorter name. */
export function filterRows(rows: readonly Row[], query: string): readonly Row[] {
  const words = folded(query).match(/[\p{L}\p{N}]+/gu);
  if (!words) return rows;
  const phrase = new RegExp(words.join(`${GAP}+`), "u");
  const exactly = new RegExp(`^${GAP}*${phrase.source}${GAP}*$`, "u");
  const holdsAll = (text: string): boolean => words.every((word) => text.includes(word));

  function rankOf({ name, description }: Texts): number {
    if (exactly.test(name)) return 0;
    if (exactly.test(description)) return 1;
    if (holdsAll(name)) return 2;
    return phrase.test(description) ? 3 : 4;
  }

  const found: { row: Row; rank: number }[] = [];
  for (const row of rows) {
    const known = texts.getOrInsertComputed(row, readTexts);
    if (holdsAll(known.all)) found.push({ row, rank: rankOf(known) });
  }
  return found
    .sort((first, second) => first.rank - second.rank || first.row.name.length - second.row.name.length)
    .map(({ row }) => row);
}
