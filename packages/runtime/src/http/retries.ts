import { type HttpResponse, retryAfterMs } from "@toolweft/manifest";
import type { Limits } from "../limits.ts";

const FIRST_WAIT_MS = 250;
const GATEWAY_TROUBLE = new Set([502, 503, 504]);

/** How long to wait before another attempt, or nothing when none may be made. No `response` means a network error. */
export function retryWaitMs(
  response: HttpResponse | undefined,
  { isRead, retriesMade, remainingMs }: { isRead: boolean; retriesMade: number; remainingMs: number },
  limits: Limits,
): number | undefined {
  const mayRepeat = response?.status === 429 || (isRead && (!response || GATEWAY_TROUBLE.has(response.status)));
  if (!mayRepeat || retriesMade >= limits.retries) return undefined;

  const asked = response && retryAfterMs(response);
  if (asked !== undefined && asked > limits.retryAfterMs) return undefined;
  const backOff = FIRST_WAIT_MS * 2 ** retriesMade;
  const wait = (asked ?? backOff / 2) + (Math.random() * backOff) / 2;
  return wait < remainingMs ? wait : undefined;
}
