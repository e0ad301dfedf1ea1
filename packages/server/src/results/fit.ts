import { estimateTokens, isObject, mapValues, stringifyJson } from "@toolweft/manifest";

export type Key = string | number;

/** A list, object or text of which only a part is shown. */
export interface Gap {
  path: Key[];
  unit: "items" | "properties" | "characters";
  from: number;
  to: number;
  total: number;
}

/** No token is longer, so a longer text needs no counting. */
const MAX_CHARACTERS_A_TOKEN = 64;
/** Likewise, so that a huge value is not even written. */
const MAX_VALUES_A_TOKEN = 4;
const MAX_DEPTH = 20;
/** An object with more large properties than this is paged like a list. */
const MAX_SHARES = 8;
const MIN_SHARE_TOKENS = 100;

export function tokensIn(text: string, budget: number): number {
  return text.length > budget * MAX_CHARACTERS_A_TOKEN ? text.length : estimateTokens(text);
}

function valuesLeftAfter(value: unknown, allowed: number): number {
  let left = allowed - 1;
  if (typeof value !== "object" || value === null) return left;
  for (const item of Array.isArray(value) ? value : Object.values(value)) {
    if (left < 0) break;
    left = valuesLeftAfter(item, left);
  }
  return left;
}

/** As much of a JSON value as a budget of tokens holds, from `offset` on. Items stay whole unless one alone is too large. */
export function fitJson(root: unknown, tokens: number, offset = 0): { value: unknown; gaps: Gap[] } {
  const gaps: Gap[] = [];
  const sizeOf = (value: unknown): number =>
    valuesLeftAfter(value, tokens * MAX_VALUES_A_TOKEN) < 0 ? Infinity : tokensIn(stringifyJson(value), tokens);

  function fit(value: unknown, budget: number, path: Key[], from = 0): unknown {
    if (from === 0 && sizeOf(value) <= budget) return value;
    if (typeof value === "string") {
      const to = endOfText(value, from, budget, JSON.stringify);
      if (from > 0 || to < value.length) gaps.push({ path, unit: "characters", from, to, total: value.length });
      return value.slice(from, to);
    }
    if (Array.isArray(value)) return page([...value.entries()], "items", budget, path, from).map(([, item]) => item);
    if (!isObject(value) || JSON.isRawJSON(value)) return value;
    return (
      (from === 0 && share(value, budget, path)) ||
      Object.fromEntries(page(Object.entries(value), "properties", budget, path, from))
    );
  }

  function page(
    entries: [Key, unknown][],
    unit: Gap["unit"],
    budget: number,
    path: Key[],
    from: number,
  ): [Key, unknown][] {
    let to = from;
    for (let left = budget; to < entries.length; to++) {
      left -= sizeOf(unit === "items" ? entries[to]?.[1] : entries[to]) + 1;
      if (left < 0) break;
    }
    const tooLarge = to === from && path.length < MAX_DEPTH ? entries[to++] : undefined;
    if (from > 0 || to < entries.length)
      gaps.push({ path, unit, from, to: Math.min(to, entries.length), total: entries.length });
    return tooLarge
      ? [[tooLarge[0], fit(tooLarge[1], budget - sizeOf(tooLarge[0]), [...path, tooLarge[0]])]]
      : entries.slice(from, to);
  }

  /** An envelope keeps its totals and cursors, and its few large properties share the rest. */
  function share(object: Record<string, unknown>, budget: number, path: Key[]): unknown {
    const sizes = mapValues(object, (value, key) => sizeOf([key, value]));
    const large = Object.keys(sizes).filter((key) => (sizes[key] as number) > budget / MAX_SHARES);
    const left = budget - Object.values(sizes).reduce((sum, size) => sum + (size > budget / MAX_SHARES ? 0 : size), 0);
    const each = (left - sizeOf(large)) / large.length;
    if (large.length === 0 || large.length > MAX_SHARES || each < MIN_SHARE_TOKENS || path.length >= MAX_DEPTH)
      return undefined;
    return mapValues(object, (value, key) => (large.includes(key) ? fit(value, each, [...path, key]) : value));
  }

  return { value: fit(root, tokens, [], offset), gaps };
}

/** Where a text must end to fit a budget: after a line if one ends near, and never within a character. */
export function endOfText(
  text: string,
  from: number,
  budget: number,
  written: (part: string) => string = (part) => part,
): number {
  let end = Math.min(text.length, from + Math.max(1, Math.ceil(budget * 8)));
  for (let size = estimateTokens(written(text.slice(from, end))); size > budget && end > from + 1;) {
    end = from + Math.max(1, Math.floor(((end - from) * budget * 0.98) / size));
    size = estimateTokens(written(text.slice(from, end)));
  }
  if (end >= text.length) return text.length;
  const lineEnd = text.lastIndexOf("\n", end - 1) + 1;
  if (lineEnd > (from + end) / 2) return lineEnd;
  return /[\udc00-\udfff]/.test(text.charAt(end)) ? end + 1 : end;
}
