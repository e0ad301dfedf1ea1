import type { Row } from "./rows.ts";

interface Texts {
  name: string;
  description: string;
  all: string;
}

const texts = new WeakMap<Row, Texts>();

/** Case, accents and punctuation do not count. */
function spaced(text: string): string {
  // The first key that is typed waits for this on every row, and Unicode's classes are slow.
  const words = /[^ -~]/.test(text)
    ? text
        .normalize("NFKD")
        .replace(/\p{M}/gu, "")
        .replace(/[^\p{L}\p{N}]+/gu, " ")
    : text.replace(/[\W_]+/g, " ");
  return words.toLowerCase().trim();
}

function textsOf(row: Row): Texts {
  const known = texts.get(row);
  if (known) return known;
  const { name, description, operation } = row;
  const more = operation ? [operation.id, operation.method, operation.path, ...operation.tags] : [];
  const made = {
    name: spaced(name),
    description: spaced(description),
    all: spaced([name, description, ...more].join(" ")),
  };
  texts.set(row, made);
  return made;
}

/** The rows that hold every word of the query: an exact name or summary first, and among equals the shorter name. */
export function filterRows(rows: readonly Row[], query: string): readonly Row[] {
  const phrase = spaced(query);
  if (phrase === "") return rows;
  const words = phrase.split(" ");
  const holdsAll = (text: string): boolean => words.every((word) => text.includes(word));
  const rankOf = ({ name, description }: Texts): number =>
    [name === phrase, description === phrase, holdsAll(name), description.includes(phrase), true].indexOf(true);
  return rows
    .filter((row) => holdsAll(textsOf(row).all))
    .map((row) => ({ row, rank: rankOf(textsOf(row)) }))
    .sort((first, second) => first.rank - second.rank || first.row.name.length - second.row.name.length)
    .map(({ row }) => row);
}
