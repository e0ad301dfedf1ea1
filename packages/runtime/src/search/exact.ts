import type { Index } from "./index/build-index.ts";
import { segmentsOf } from "./index/profile.ts";

export const LONGEST_QUERY = 2000;
const MOST_SEGMENTS = 32;
const PLACEHOLDER = /\{[^{}]*\}/g;
const ROUTE = /^(?:([a-z]+)\s+)?(?:https?:\/\/[^/\s]+)?(\/\S*)$/i;

/** Finds the items that a query spells out, best first: by name, by operationId, by route, or by a URL of theirs. */
export function exactFinder(index: Index): (query: string) => number[] {
  const ids = [...index.items.keys()];
  const byName = Map.groupBy(ids, (id) => lettersOf(index.item(id).name));
  const byOperationId = Map.groupBy(ids, (id) => index.item(id).operation?.id);
  return (query) => {
    const route = ROUTE.exec(query);
    if (route) {
      const scoreOf = routeScorer(route[1]?.toUpperCase(), route[2] as string, index);
      const hits = ids.map((id) => ({ id, score: scoreOf(id) }));
      return hits
        .filter(({ score }) => score > 0)
        .sort((a, b) => b.score - a.score)
        .map(({ id }) => id);
    }
    const alike = byName.get(lettersOf(query)) ?? [];
    return alike.filter((id) => index.item(id).name === query).concat(byOperationId.get(query) ?? [], alike);
  };
}

/** The same for `list_books`, `listBooks` and "List books". */
const lettersOf = (text: string): string => text.toLowerCase().replace(/[ _./-]/g, "");

function routeScorer(method: string | undefined, path: string, index: Index): (id: number) => number {
  const given = segmentsOf(withoutQuery(path)).slice(0, MOST_SEGMENTS);
  return (id) => {
    const { operation } = index.item(id);
    if (!operation || (method && method !== operation.method)) return 0;
    const fit = operation.path === path ? LONGEST_QUERY : pathFit(segmentsOf(withoutQuery(operation.path)), given);
    if (fit === 0) return 0;
    // Some APIs tell operations apart by what follows the path, as in `/#Action=SendMessage`.
    const ending = operation.path.slice(withoutQuery(operation.path).length + 1);
    const byEnding = ending === "" ? 0 : path.split(/[?#&]/).includes(ending) ? 0.4 : -0.4;
    // A URL alone is most likely one to read.
    return fit + byEnding + (operation.method === "GET" ? 0.1 : 0);
  };
}

const withoutQuery = (path: string): string => path.replace(/[?#].*/s, "");

/** Grows with the template's fixed text, and is 0 where the path doesn't fit. The path may start with a base path. */
function pathFit(template: string[], given: string[]): number {
  const fixed = template.join("").replace(PLACEHOLDER, "").length;
  let best = 0;
  for (let start = 0; start + template.length <= given.length; start++) {
    if (!template.every((segment, at) => fits(segment, given[start + at] as string))) continue;
    const left = given.length - start - template.length;
    if (start === 0 && left === 0) return MOST_SEGMENTS + fixed;
    // A last placeholder may span segments, as a file's path does.
    if (left === 0 || template.at(-1)?.endsWith("}")) best = Math.max(best, left === 0 ? fixed : fixed / 2);
  }
  return best;
}

function fits(template: string, segment: string): boolean {
  if (!template.includes("{")) return template === segment;
  const pieces = template.split(PLACEHOLDER);
  const [first = "", last = ""] = [pieces[0], pieces.at(-1)];
  return segment.startsWith(first) && segment.endsWith(last) && pieces.every((piece) => segment.includes(piece));
}
