import { appendFileSync, existsSync, readFileSync, truncateSync } from "node:fs";

/** Does the work for each key that the file lacks, and adds it as a line, so that a stopped run can go on. */
export async function journalled<Item extends { key: string }, Result>(
  file: string,
  items: Item[],
  work: (item: Item) => Promise<Result>,
): Promise<(Item & Result)[]> {
  const done = new Map(
    wholeLines(file).map((line): [string, Item & Result] => [JSON.parse(line).key, JSON.parse(line)]),
  );
  const records: (Item & Result)[] = [];
  for (const item of items) {
    const record = done.get(item.key) ?? { ...item, ...(await work(item)) };
    if (!done.has(item.key)) appendFileSync(file, `${JSON.stringify(record)}\n`);
    records.push(record);
  }
  return records;
}

/** Cuts off a line that an earlier run left unfinished. */
function wholeLines(file: string): string[] {
  if (!existsSync(file)) return [];
  const bytes = readFileSync(file);
  truncateSync(file, bytes.lastIndexOf("\n") + 1);
  return bytes.toString().split("\n").slice(0, -1);
}
