import type { Index } from "../index/build-index.ts";
import { isPersonal, isPlaceholder, segmentsOf } from "../index/profile.ts";
import { type kindOf, scopeOf } from "./kinds.ts";

/** A read that gives the ids of things of one kind. */
export interface Finder {
  id: number;
  /** Empty for a search of everything. */
  kind: string;
  way: "search" | "list" | "self";
  /** Its path, up to what it finds. */
  scope: string;
  placeholders: number;
  depth: number;
  personal: boolean;
}

const SEARCHES = /search|lookup|find|query/i;
const SUMMARY_SEARCHES = /^.{0,34}\bsearch/i;
/** A path that ends in the words to look for, and not in an id. */
const TAKES_WORDS = /\b(?:search|lookup|by[/_-]?[a-z]{0,12}name)\/\{[^/]*$/i;
const IS_THE_CALLER = /\/(?:me|myself|self|whoami)$|^\/user$/;

/** The finders by kind, those with short paths first. */
export function findersOf(index: Index, kindIn: typeof kindOf): Map<string, Finder[]> {
  function finderOf(id: number): Finder | undefined {
    const item = index.item(id);
    const { operation, readOnly } = item;
    const path = operation?.path.replace(TAKES_WORDS, "search");
    if (!operation || !path || path.endsWith("}")) return undefined;
    // Some searches are POSTs, for the sake of a body.
    if (!readOnly && (operation.method !== "POST" || index.profile(id).action !== "read")) return undefined;
    const segments = segmentsOf(path);
    const placeholders = segments.filter(isPlaceholder).length;
    const subject = segments.length - (kindIn(segments.at(-1) ?? "") ? 1 : 2);
    const scope = scopeOf(segments.slice(0, subject + 1));
    const depth = segments.length + 3 * placeholders;
    const personal = isPersonal(item);
    const found = (way: Finder["way"], kind: string): Finder => ({
      id,
      kind,
      way,
      scope,
      placeholders,
      depth,
      personal,
    });
    if (personal && IS_THE_CALLER.test(path)) return found("self", "user");
    const kind = kindIn(segments[subject] ?? "");
    const searches = SEARCHES.test(segments.slice(-2).join("/")) || SUMMARY_SEARCHES.test(item.description);
    if (searches) return found("search", kind);
    return kind ? found("list", kind) : undefined;
  }

  const all = index.items.flatMap((_, id) => finderOf(id) ?? []);
  all.sort((a, b) => a.depth - b.depth);
  return Map.groupBy(all, ({ kind }) => kind);
}
