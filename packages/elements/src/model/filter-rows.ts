import type { Row } from "./rows.ts";

const texts = new WeakMap<Row, { name: string; all: string }>();

/** Case, accents and punctuation do not count. */
const spaced = (text: string): string =>
  text
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, " ");

function textsOf(row: Row): { name: string; all: string } {
  const known = texts.get(row);
  if (known) return known;
  const { name, description, operation } = row;
  const more = operation ? [operation.id, operation.method, operation.path, ...operation.tags] : [];
  const made = { name: spaced(name), all: spaced([name, description, ...more].join(" ")) };
  texts.set(row, made);
  return made;
}

/** The rows that hold every word of the query: an exact name first, then those whose names hold them. */
export function filterRows(rows: readonly Row[], query: string): readonly Row[] {
  const phrase = spaced(query).trim();
  if (phrase === "") return rows;
  const words = phrase.split(" ");
  const holdsAll = (text: string): boolean => words.every((word) => text.includes(word));
  const rankOf = (row: Row): number => {
    const { name } = textsOf(row);
    return name === phrase ? 0 : holdsAll(name) ? 1 : 2;
  };
  const found = rows.filter((row) => holdsAll(textsOf(row).all));
  return [0, 1, 2].flatMap((rank) => found.filter((row) => rankOf(row) === rank));
}
