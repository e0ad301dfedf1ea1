import { reachable } from "../values/walk.ts";

/** Takes the first item whose needs are met, again and again. Those in or behind a cycle are never taken. */
export function inOrderOfNeeds<T>(items: readonly T[], needsOf: (item: T) => readonly T[]): T[] {
  const done = new Set<T>();
  const waiting = [...items];
  for (;;) {
    const index = waiting.findIndex((item) => needsOf(item).every((need) => done.has(need)));
    if (index < 0) return [...done];
    done.add(waiting.splice(index, 1)[0] as T);
  }
}

/** The shortest way from an item back to itself, with the item at both ends. */
export function cycleThrough<T>(start: T, needsOf: (item: T) => readonly T[]): T[] | undefined {
  const ways = new Map<T, T[]>([[start, [start]]]);
  for (const item of reachable([start], needsOf)) {
    const way = ways.get(item) ?? [];
    for (const need of needsOf(item)) {
      if (need === start) return [...way, start];
      if (!ways.has(need)) ways.set(need, [...way, need]);
    }
  }
  return undefined;
}
