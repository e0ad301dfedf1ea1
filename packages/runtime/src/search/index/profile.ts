import { type Action, actionOf } from "../english/verbs.ts";
import { isPlural } from "../english/words.ts";
import type { Item } from "../items.ts";

/** What an item's path and summary tell of it, beyond their words. */
export interface Profile {
  action: Action;
  /** It deals with a list. */
  many: boolean;
  segments: string[];
  /** How many of the segments are placeholders. */
  placeholders: number;
  /** From 0 to 1. Of two ways to do a thing, people mean the one with the shorter path and fewer ids. */
  nearness: number;
  /** It deals with a part or an aspect of one thing, as `/books/{id}/reviews` does. */
  isAspect: boolean;
  /** The same for operations that do one job by different routes, such as `/me/loans` and `/members/{id}/loans`. */
  job: string;
}

const PER_STEP_DOWN = 0.95;

export const isPlaceholder = (segment: string): boolean => segment.startsWith("{");

export const segmentsOf = (path: string): string[] => path.split("/").filter((segment) => segment !== "");

export function profileOf(item: Item): Profile {
  const segments = segmentsOf(item.operation?.path ?? "");
  const last = segments.at(-1) ?? "";
  const many =
    /^(?:list|search)|\b(?:list of|all)\b/i.test(item.description) || /list$|search/i.test(last) || isPlural(last);
  const placeholders = segments.filter(isPlaceholder).length;
  const nearness = PER_STEP_DOWN ** (segments.length + Math.max(0, placeholders - 1));
  const isAspect = placeholders > 0 && !isPlaceholder(last);
  const subject = segments.findLast((segment) => !isPlaceholder(segment));
  const job = item.operation ? `${item.operation.method} ${subject} ${isPlaceholder(last)}` : item.name;
  return { action: actionOfItem(item), many, segments, placeholders, nearness, isAspect, job };
}

/** A POST may do anything, so its own verb counts before its method. */
function actionOfItem({ readOnly, operation, description, name }: Item): Action {
  if (readOnly) return "read";
  if (operation?.method === "DELETE") return "delete";
  if (operation?.method === "PATCH") return "update";
  const [first = ""] = description.toLowerCase().split(" ", 1);
  const nameWords = name.replace(/^(?:post|put)_/, "").split("_");
  const said = actionOf(first) ?? nameWords.map(actionOf).findLast(Boolean);
  return said ?? (operation?.method === "PUT" ? "update" : "act");
}

/** Whether it is about the caller's own things, whatever the API's word for the caller is. */
export function isPersonal({ description, operation }: Item): boolean {
  return (
    /\b(?:authenticated|current|logged.in|signed.in|calling) user|^\w+ your\b/i.test(description) ||
    /\/(?:me|my|myself|self|whoami)\b/.test(operation?.path ?? "")
  );
}
