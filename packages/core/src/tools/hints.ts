import { isIdempotentMethod, isSafeMethod, type ToolAnnotations } from "@toolweft/manifest";
import type { ApiOperation } from "../api/model.ts";
import { summarise } from "../text/summarise.ts";

const words = (list: string): Set<string> => new Set(list.split(/\s+/));

const READING = words(`get list describe search find fetch retrieve read check query lookup look show view return count
  download export validate verify test preview estimate simulate calculate obtain browse poll select decode detect is has can`);

/** Verbs that are seldom nouns in an API. `run`, `order`, `archive` and `release` too often are. */
const CHANGING = words(`accept activate add approve assign associate attach cancel clear create deactivate
  deauthorize decline delete deregister destroy detach disable disassociate disconnect enable erase flush
  insert invalidate kick kill logoff logout modify pause publish purge reboot regenerate register reject remove rename
  resend reset restart restore resume revoke rotate send set shutdown signout start stop submit subscribe suspend
  terminate toggle unarchive unassign unblock unfollow uninstall unlink unlock unpublish unregister unsubscribe update`);

export function annotationsOf(operation: ApiOperation): ToolAnnotations {
  const { method } = operation;
  if (changesThings(operation)) return { readOnlyHint: false, idempotentHint: false };
  if (isSafeMethod(method)) return { readOnlyHint: true, idempotentHint: true, destructiveHint: false };
  const hints = { readOnlyHint: false, idempotentHint: isIdempotentMethod(method) };
  return method === "PUT" || method === "PATCH" || method === "DELETE" ? { ...hints, destructiveHint: true } : hints;
}

/** Whether a GET's own verb says that it is a write, as in `/auth.revoke` or `?Action=TerminateInstances`. */
export function changesThings({ method, path, operationId = "", summary, description }: ApiOperation): boolean {
  if (method !== "GET") return false;
  const action = /[#?&]Action=(\w+)/.exec(path)?.[1];
  if (action) return !READING.has(firstWord(action.replace(/^(Batch|Admin)/, "")));

  // The verb leads the name, or its last part: `deleteUser`, `Users_Delete`, `users/delete-one`.
  const ownVerbs = [operationId, afterLast(operationId, "./"), afterLast(operationId, "_")].map(firstWord);
  const pathVerb = firstWord(
    afterLast(path.slice(-200).replace(/(\.json|\.xml|\.php|\/\{[^/]*\}|\/)+$|[?#].*/, ""), "/.:}"),
  );
  if (!CHANGING.has(pathVerb) && !ownVerbs.some((verb) => CHANGING.has(verb))) return false;

  // The word may be a noun after all, as in "Get an update", so the text has the last say.
  const told = firstWord(summarise(summary ?? description ?? "")).replace(/(?<=ch|sh)es$|(?<!s)s$/, "");
  return CHANGING.has(told) || !(READING.has(told) || ownVerbs.some((verb) => READING.has(verb)));
}

function afterLast(text: string, separators: string): string {
  let start = text.length;
  while (start > 0 && !separators.includes(text.charAt(start - 1))) start--;
  return text.slice(start);
}

function firstWord(text: string): string {
  return /[A-Z]+(?![a-z])|[A-Za-z][a-z]*/.exec(text)?.[0].toLowerCase() ?? "";
}
