import type { Index } from "../index/build-index.ts";
import { isPlaceholder } from "../index/profile.ts";
import { type kindOf, scopeOf } from "./kinds.ts";

/** An input that may take the id of something. */
export interface Need {
  name: string;
  /** What that something may be. */
  kinds: string[];
  /** For a placeholder, the path that would list its values. */
  scope?: string;
  /** A placeholder that another follows. */
  isOuter?: boolean;
  urgency: "required" | "optional" | "doubtful";
}

const ID_SUFFIX = /(?:^|[_.-])ids?$|I[dD]s?$/;

/** `kindsLike` finds that a `channel` may be a conversation. */
export function needsOf(
  id: number,
  index: Index,
  kindIn: typeof kindOf,
  kindsLike: (kind: string) => string[],
): Need[] {
  const { segments, placeholders } = index.profile(id);
  const { inputs = [], required = [], supplied = [] } = index.outline(id);
  const needs: Need[] = [];
  for (const [at, segment] of segments.entries()) {
    if (!isPlaceholder(segment)) continue;
    const name = segment.slice(1, segment.indexOf("}"));
    const collection = segments[at - 1] ?? "";
    const kinds = [kindIn(name), isPlaceholder(collection) ? "" : kindIn(collection)].filter(Boolean);
    const isOuter = needs.length < placeholders - 1;
    needs.push({ name, kinds, scope: scopeOf(segments.slice(0, at)), isOuter, urgency: "required" });
  }
  // A bare `id` is that of the path's subject.
  const subject = segments.map(kindIn).findLast(Boolean) ?? "";
  for (const name of inputs) {
    const isId = ID_SUFFIX.test(name);
    const kind = kindIn(name) || (isId ? subject : "");
    const urgency = required.includes(name) ? "required" : isId ? "optional" : "doubtful";
    const kinds = [kind, ...kindsLike(kindIn(name))];
    if (kind) needs.push({ name, kinds, urgency });
  }
  return needs.filter(({ name, scope }) => scope === undefined || !supplied.includes(name));
}
