import { isObject, stringifyJson, structureIn, ToolweftError, withEveryDigit } from "@toolweft/manifest";
import { SERVER_LIMITS } from "../limits.ts";
import { endOfText, fitJson, type Gap, type Key } from "./fit.ts";
import type { Selection } from "./select.ts";

/** A part of a result, and what is missing from it. */
export interface Excerpt {
  text: string;
  gaps: (Gap & { select?: string })[];
}

/** Leaves room for the notes, and for the estimate's error. */
const BUDGET = SERVER_LIMITS.resultTokens * 0.85;

const pathText = (path: Key[]): string =>
  `$${path.map((key) => (typeof key === "string" && /^[a-z_]\w*$/i.test(key) ? `.${key}` : `[${JSON.stringify(key)}]`)).join("")}`;

export async function excerptOf(
  whole: string,
  { select, offset = 0 }: { select?: string; offset?: number } = {},
  document: unknown = structureIn(whole),
): Promise<Excerpt> {
  if (select === undefined && document === undefined) {
    const to = endOfText(whole, offset, BUDGET);
    const gap: Gap = { path: [], unit: "characters", from: offset, to, total: whole.length };
    return { text: whole.slice(offset, to), gaps: offset > 0 || to < whole.length ? [gap] : [] };
  }

  // An offset alone goes on where the first part was cut.
  const path =
    select ?? (offset > 0 && isObject(document) ? pathText(fitJson(document, BUDGET).gaps[0]?.path ?? []) : undefined);
  const selection =
    path === undefined
      ? { value: withEveryDigit(document, whole), locate: (keys: Key[]) => keys }
      : await selected(whole, document, path);
  const { value, gaps } = fitJson(selection.value, BUDGET, offset);
  return {
    text: stringifyJson(value),
    gaps: gaps.map((gap) => ({ ...gap, select: gap.path.length > 0 ? pathText(selection.locate(gap.path)) : path })),
  };
}

export async function selected(whole: string, document: unknown, select: string): Promise<Selection> {
  const { compileSelect } = await import("./select.ts");
  if (document === undefined)
    throw new ToolweftError("invalid-select", '"select" needs JSON, and this result is none.');
  const selection = compileSelect(select)(document, withEveryDigit(document, whole));
  if (selection.value !== undefined) return selection;
  const keysOf = (value: unknown): string =>
    isObject(value) ? ` with the properties ${Object.keys(value).slice(0, 50).join(", ")}` : "";
  const shape = Array.isArray(document)
    ? `a list of ${document.length} items${keysOf(document[0])}`
    : `an object${keysOf(document)}`;
  throw new ToolweftError("no-match", `${select} matches nothing. The result is ${shape.slice(0, 2000)}.`);
}

const MAX_GAPS_TOLD = 12;

/** Says what is shown, and how to read on. */
export function describeGaps(gaps: Excerpt["gaps"], uri: string): string {
  const lines = gaps.slice(0, MAX_GAPS_TOLD).map(({ select, unit, from, to, total }) => {
    const place = select === undefined ? "" : ` at ${select}`;
    if (from >= total) return `There are only ${total} ${unit}${place}.`;
    const rest =
      to < total
        ? `${total - to} more: read_resource ${JSON.stringify({ uri, select, offset: to })}`
        : "That is the end.";
    return `Shown${place}: ${to - from} of ${total} ${unit}, from offset ${from}. ${rest}`;
  });
  if (gaps.length > MAX_GAPS_TOLD)
    lines.push(`${gaps.length - MAX_GAPS_TOLD} more places are cut: select one property at a time.`);
  return lines.join("\n");
}
