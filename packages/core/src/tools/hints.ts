import { isIdempotentMethod, isSafeMethod, type ToolAnnotations } from "@toolweft/manifest";
import type { ApiOperation } from "../api/model.ts";

const words = (list: string): Set<string> => new Set(list.split(/\s+/));

const READING = words(`get list describe search find fetch retrieve read check query lookup look show view return count
  download export validate verify test preview estimate simulate calculate obtain browse poll select is has can`);

/** Verbs that are seldom nouns in an API. `run`, `order`, `import` and `release` too often are. */
const CHANGING = words(`accept activate add approve archive assign associate attach cancel clear create deactivate
  deauthorize decline delete deregister destroy detach disable disassociate disconnect enable erase exchange flush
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
  const lastSegment = /([^/.:{}]+)(\.(json|xml|php))?(\/\{[^/]*\})*\/?$/.exec(path.replace(/[?#].*/, ""))?.[1] ?? "";
  const idVerbs = [operationId, /[^./]*$/.exec(operationId)?.[0] ?? "", /[^_]*$/.exec(operationId)?.[0] ?? ""].map(
    firstWord,
  );
  if (![...idVerbs, firstWord(lastSegment)].some((verb) => CHANGING.has(verb))) return false;

  const told = firstWord((summary ?? description ?? "").replace(/<[^>]*>/g, "")).replace(/(?<=ch|sh)es$|(?<!s)s$/, "");
  if (CHANGING.has(told)) return true;
  return !READING.has(told) && !idVerbs.some((verb) => READING.has(verb));
}

function firstWord(text: string): string {
  return /[A-Z]+(?![a-z])|[A-Za-z][a-z]*/.exec(text)?.[0].toLowerCase() ?? "";
}
