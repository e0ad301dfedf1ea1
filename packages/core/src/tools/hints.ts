import { isIdempotentMethod, isSafeMethod, type SecurityRequirement, type ToolAnnotations } from "@toolweft/manifest";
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

/** Words that name things as often as deeds, so that only a text which gives the same order makes them a write. */
const MAYBE_CHANGING = words(`archive ban block book buy charge close confirm execute follow import install invite join
  leave like lock mark merge move mute open pay pin post push refund release retry run save sell share sync transfer
  trigger upload upgrade vote withdraw`);

/** After such a word, these show it to be a noun: "Refund details". */
const NOUN_FOLLOWS =
  /^\W*\w+\W+(by|of|for|details?|info\w*|status|list|history|search|count|stats|statistics|results?|data|api|page|form)\b/i;

const GIVES_ORDER = /^\W*\w+ (an?|the|this|that|your|all)\b/i;

const CHANGING_SCOPE = /[:.](write|execute|share)$/;

export function annotationsOf(operation: ApiOperation): ToolAnnotations {
  const { method } = operation;
  if (changesThings(operation)) return { readOnlyHint: false, idempotentHint: false };
  if (isSafeMethod(method)) return { readOnlyHint: true, idempotentHint: true, destructiveHint: false };
  const hints = { readOnlyHint: false, idempotentHint: isIdempotentMethod(method) };
  return method === "PUT" || method === "PATCH" || method === "DELETE" ? { ...hints, destructiveHint: true } : hints;
}

/** Whether a GET's own verb says that it is a write, as in `/auth.revoke` or `?Action=TerminateInstances`. */
export function changesThings(operation: ApiOperation): boolean {
  const { method, path, operationId = "", summary, description, security } = operation;
  if (method !== "GET") return false;
  const action = /[#?&]Action=(\w+)/.exec(path)?.[1];
  if (action) return !READING.has(firstWord(action.replace(/^(Batch|Admin)/, "")));

  // The verb leads the name, or its last part: `deleteUser`, `Users_Delete`, `users/delete-one`.
  const ownVerbs = [operationId, afterLast(operationId, "./"), afterLast(operationId, "_")].map(firstWord);
  const pathVerb = firstWord(
    afterLast(path.slice(-200).replace(/(\.json|\.xml|\.php|\/\{[^/]*\}|\/)+$|[?#].*/, ""), "/.:}"),
  );
  const verbs = [pathVerb, ...ownVerbs];
  const hasVerb = (among: Set<string>): boolean => verbs.some((verb) => among.has(verb));
  const isScopedToWrite = security.length > 0 && security.every(allowsOnlyChanges);
  if (!hasVerb(CHANGING) && !hasVerb(MAYBE_CHANGING) && !isScopedToWrite) return false;

  // The word may be a noun after all, as in "Get an update", so the text has the last say.
  const text = summarise(summary ?? description ?? "");
  const told = firstWord(text).replace(/(?<=ch|sh)es$|(?<!s)s$/, "");
  const saysItReads = READING.has(told) || ownVerbs.some((verb) => READING.has(verb));
  if (hasVerb(CHANGING)) return CHANGING.has(told) || !saysItReads;
  if (saysItReads || NOUN_FOLLOWS.test(text)) return false;
  const namesDeed = MAYBE_CHANGING.has(pathVerb) && (told === pathVerb || CHANGING.has(told));
  // Reading a setting may take the right to change it, so a scope counts only beside a sentence that gives an order.
  return GIVES_ORDER.test(text) ? namesDeed || isScopedToWrite : namesDeed && actsOnOne(path, told);
}

function allowsOnlyChanges(requirement: SecurityRequirement): boolean {
  const scopes = Object.values(requirement).flat();
  return scopes.length > 0 && scopes.every((scope) => CHANGING_SCOPE.test(scope));
}

/** As in `/orders/{id}/refund`. */
const actsOnOne = (path: string, verb: string): boolean => path.toLowerCase().endsWith(`}/${verb}`);

function afterLast(text: string, separators: string): string {
  let start = text.length;
  while (start > 0 && !separators.includes(text.charAt(start - 1))) start--;
  return text.slice(start);
}

function firstWord(text: string): string {
  return /[A-Z]+(?![a-z])|[A-Za-z][a-z]*/.exec(text)?.[0].toLowerCase() ?? "";
}
