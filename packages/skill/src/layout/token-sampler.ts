import { estimateTokens } from "@toolweft/manifest";
import type { Blocks } from "../markdown/syntax.ts";

const WINDOW = 48;
/** How many windows a file of the largest size is judged by. */
const WINDOWS_PER_FILE = 64;
const CHARS_PER_TOKEN = 4;

/**
 * Estimates tokens from evenly spaced windows, since counting megabytes costs more than writing them. The spacing
 * runs on from call to call, so one answer is rough and a file's sum is close. Windows cut words, so it errs high.
 */
export function tokenSampler(tokensPerFile: number): (blocks: Blocks) => number {
  // An odd stride seldom falls in step with rows of one length.
  const stride = Math.max(WINDOW, Math.min((tokensPerFile * CHARS_PER_TOKEN) / WINDOWS_PER_FILE, 2000) | 1);
  let start = 0;
  return (blocks) => {
    let tokens = 0;
    for (const block of blocks) {
      if (!block) continue;
      for (; start < block.length; start += stride) {
        tokens += (estimateTokens(block.slice(Math.max(start, 0), start + WINDOW)) * stride) / WINDOW;
        if (start + WINDOW > block.length) break;
      }
      start -= block.length;
      tokens += 1;
    }
    return tokens;
  };
}
