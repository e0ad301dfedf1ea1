import type { HttpResponse } from "./calls.ts";
import type { Operation, ResponseSpec } from "./format.ts";
import { isObject, own } from "./objects.ts";

/** How long `Retry-After` asks to wait, whether it holds seconds or a date. */
export function retryAfterMs({ headers }: Pick<HttpResponse, "headers">, now = Date.now()): number | undefined {
  const value = headers["retry-after"]?.trim();
  if (!value) return undefined;
  const wait = /^[\d.]+$/.test(value) ? Number(value) * 1000 : Date.parse(value) - now;
  return Number.isNaN(wait) ? undefined : Math.max(0, wait);
}

/** What the description says of a status. */
export function declaredResponse({ responses }: Operation, status: number): ResponseSpec | undefined {
  return responses[status] ?? responses[`${Math.floor(status / 100)}XX`] ?? responses.default;
}

/** The top-level flag that a body contradicts, though the description pins it: Slack's `ok`. */
export function brokenFlag(operation: Operation, status: number, body: unknown): string | undefined {
  const flags = declaredResponse(operation, status)?.flags;
  return flags && isObject(body) ? Object.keys(flags).find((flag) => own(body, flag) === !flags[flag]) : undefined;
}
