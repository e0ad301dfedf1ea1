import type { Operation } from "@toolweft/manifest";
import { memoize } from "../memoize.ts";
import { templateOf } from "./path.ts";

const VALUE = "\0";
export const SPAN = "\x01";

function spansSegments({ params }: Operation, name: string | undefined): boolean {
  return params.some((p) => p.in === "path" && p.name === name && (p.multiSegment || p.allowReserved));
}

/** What a value's style puts before it, as a pattern. */
function prefixOf({ params }: Operation, name: string | undefined): string {
  const style = params.find((param) => param.in === "path" && param.name === name)?.style;
  return style === "label" ? "\\." : style === "matrix" ? ";" : "";
}

/** Matches the operation's paths, with a group for each placeholder, named after its place in the route. */
const expressionOf = memoize((operation: Operation): RegExp => {
  const { route } = templateOf(operation);
  const lastSpan = route.findLastIndex((name, index) => index % 2 === 1 && spansSegments(operation, name));
  // Each stretch but the first starts with a span.
  const stretches = [RegExp.escape(route[0] as string)];
  for (let index = 1; index < route.length; index += 2) {
    const [before = "", name, after = ""] = route.slice(index - 1);
    if (spansSegments(operation, name)) {
      const lazily = index < lastSpan ? "?" : "";
      const span = `(?<v${index}>.*${lazily})`;
      stretches.push(
        after.startsWith("/") ? `(?:${span}/)?${lazily}${RegExp.escape(after.slice(1))}` : span + RegExp.escape(after),
      );
      continue;
    }
    // Two values in one segment part at the last separator, which also keeps matching from backtracking at length.
    const sharesSegment = index > 1 && before !== "" && !before.includes("/");
    const character = sharesSegment ? `(?:(?!${RegExp.escape(before)})[^/])` : "[^/]";
    // A value that touches the next ends as soon as that one can start.
    const nextPrefix = prefixOf(operation, route[index + 2]);
    const upToNext = nextPrefix && `(?:(?!${nextPrefix})${character})*`;
    const rest = after === "" && index + 2 < route.length ? upToNext : `${character}*`;
    const value = `(?<v${index}>${prefixOf(operation, name) || character}${rest})`;
    stretches.push(stretches.pop() + value + RegExp.escape(after));
  }
  // An earlier span takes its shortest match for good. Else each would multiply the time by the path's length.
  const atomic = (stretch: string, index: number): string =>
    index > 0 && index < stretches.length - 1 ? `(?=(?<s${index}>${stretch}))\\k<s${index}>` : stretch;
  return new RegExp(`^${stretches.map(atomic).join("")}$`);
});

/** The raw text of each placeholder, or undefined when the path is not the operation's. */
export function matchPath(operation: Operation, path: string): Map<string, string> | undefined {
  const match = expressionOf(operation).exec(path);
  const names = templateOf(operation).route.filter((_, index) => index % 2);
  return match ? new Map(names.map((name, index) => [name, match.groups?.[`v${2 * index + 1}`] ?? ""])) : undefined;
}

/** The segments of the operation's path, with a mark in place of each placeholder. */
export function markedSegments(operation: Operation, basePath = ""): string[] {
  const marked = templateOf(operation).route.map((part, index) =>
    index % 2 === 0 ? part : spansSegments(operation, part) ? SPAN : VALUE,
  );
  return (basePath + marked.join("")).split("/").slice(1);
}

/** The more specific of two routes has the rank that sorts later. */
export const rankOf = (segments: string[]): string => segments.map(rankOfSegment).join("");

/** Plain text comes before a value, and a value before a span. Among equals, more text comes first. */
function rankOfSegment(segment: string): string {
  const kind = segment.includes(SPAN) ? 0 : segment.includes(VALUE) ? 1 : 2;
  return `${kind}${String(segment.length).padStart(4, "0")}`;
}
