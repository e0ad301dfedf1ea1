import type { Index } from "../index/build-index.ts";
import { isPersonal } from "../index/profile.ts";
import { memo } from "../memo.ts";
import { kindOf, scopeOf } from "./kinds.ts";

/** A read that gives the ids of things of one kind. */
export interface Finder {
  id: number;
  /** Empty for a search of everything. */
  kind: string;
  way: "search" | "list" | "self";
  /** Its path, up to what it finds. */
  scope: string;
  placeholders: number;
  personal: boolean;
}

const SEARCHES = /search|lookup|find|query/i;
const IS_THE_CALLER = /\/(?:me|myself|self|whoami)$|^\/user$/;

/** The finders by kind, those with short paths first. */
export function findersOf(index: Index): Map<string, Finder[]> {
  const kindIn = memo(kindOf);

  function finderOf(id: number): Finder | undefined {
    const item = index.item(id);
    const { operation, readOnly } = item;
    if (!operation || operation.path.endsWith("}")) return undefined;
    // Some searches are POSTs, for the sake of a body.
    if (!readOnly && (operation.method !== "POST" || index.profile(id).action !== "read")) return undefined;
    const { segments, placeholders } = index.profile(id);
    const subject = segments.length - (kindIn(segments.at(-1) ?? "") ? 1 : 2);
    const found = { id, scope: scopeOf(segments.slice(0, subject + 1)), placeholders, personal: isPersonal(item) };
    if (found.personal && IS_THE_CALLER.test(operation.path)) return { ...found, kind: "user", way: "self" };
    const kind = kindIn(segments[subject] ?? "");
    if (segments.slice(-2).some((segment) => SEARCHES.test(segment))) return { ...found, kind, way: "search" };
    return kind ? { ...found, kind, way: "list" } : undefined;
  }

  const depth = ({ id, placeholders }: Finder): number => index.profile(id).segments.length + 3 * placeholders;
  const all = index.items.flatMap((_, id) => finderOf(id) ?? []);
  const byKind = new Map<string, Finder[]>();
  for (const finder of all.sort((a, b) => depth(a) - depth(b))) {
    if (!byKind.get(finder.kind)?.push(finder)) byKind.set(finder.kind, [finder]);
  }
  return byKind;
}
