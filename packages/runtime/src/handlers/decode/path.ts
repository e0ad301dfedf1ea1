import type { Operation, Param } from "@toolweft/manifest";
import { memoize } from "../../memoize.ts";
import { templateOf } from "../../request/path.ts";
import { PairReader } from "./pairs.ts";
import { decodePercents, readDelimited, splitPair } from "./texts.ts";
import type { Values } from "./values.ts";

const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

export function spansSegments({ params }: Operation, name: string | undefined): boolean {
  return params.some((p) => p.in === "path" && p.name === name && (p.multiSegment || p.allowReserved));
}

/** Matches the operation's paths, with a group for each placeholder. */
const expressionOf = memoize((operation: Operation): RegExp => {
  const { route } = templateOf(operation);
  let source = escaped(route[0] as string);
  for (let index = 1; index < route.length; index += 2) {
    const [before = "", name, after = ""] = route.slice(index - 1);
    const style = operation.params.find((param) => param.in === "path" && param.name === name)?.style;
    if (spansSegments(operation, name)) {
      source += after.startsWith("/") ? `(?:(.*)/)?${escaped(after.slice(1))}` : `(.*)${escaped(after)}`;
      continue;
    }
    // Two values in one segment part at the last separator, which also keeps matching from backtracking at length.
    const sharesSegment = index > 1 && before !== "" && !before.includes("/");
    const character = sharesSegment ? `(?:(?!${escaped(before)})[^/])` : "[^/]";
    const lazily = after === "" && index + 2 < route.length ? "?" : "";
    const prefix = style === "label" ? "\\." : style === "matrix" ? ";" : "";
    source += `(${prefix}${character}${prefix ? "*" : "+"}${lazily})${escaped(after)}`;
  }
  return new RegExp(`^${source}$`);
});

/** The raw text of each placeholder, or undefined when the path is not the operation's. */
export function matchPath(operation: Operation, path: string): Map<string, string> | undefined {
  const match = expressionOf(operation).exec(path);
  const names = templateOf(operation).route.filter((_, index) => index % 2);
  return match ? new Map(names.map((name, index) => [name, match[index + 1] ?? ""])) : undefined;
}

export function readPathValue(values: Values, schema: unknown, param: Param, raw: string): unknown {
  const { name, style, explode = false, mediaType } = param;
  if (mediaType) return values.inMedia(schema, decodePercents(raw), mediaType, name);
  if (style !== "matrix") {
    return readDelimited(values, schema, style === "label" ? raw.slice(1) : raw, param, decodePercents);
  }
  const named = { name, schema, explode };
  const pairs = raw.slice(1).split(";");
  const reader = new PairReader(
    values,
    pairs.map((pair) => splitPair(pair, decodePercents)),
    decodePercents,
    [named],
  );
  return reader.styled(named);
}
