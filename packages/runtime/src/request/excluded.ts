import { type BoundCall, type Operation, percentDecoded, ToolweftError } from "@toolweft/manifest";
import { memoize } from "../memoize.ts";
import { withKnownValues } from "./draft.ts";
import { encodePathKeepingReserved } from "./encoding.ts";
import { expandPath } from "./path.ts";
import { markedSegments, matchPath, rankOf } from "./routes.ts";

/** The excluded routes that a router would choose before the operation's own, in lower case. */
const preferredTo = memoize((operation: Operation): Operation[] => {
  const ownRank = rankOf(markedSegments(operation));
  return (operation.excludedRoutes ?? [])
    .map(({ path, spans = [] }) => ({
      ...operation,
      path: path.toLowerCase(),
      params: spans.map((name) => ({ in: "path" as const, name: name.toLowerCase(), multiSegment: true })),
    }))
    .filter((route) => rankOf(markedSegments(route)) > ownRank);
});

/** Throws for a call whose values spell the path of an excluded operation. */
export function refuseExcludedPath(call: BoundCall): void {
  const { operation } = call;
  if (!operation.excludedRoutes) return;
  // Many routers decode a segment, and ignore its case and a last slash.
  const routed = expandPath(operation, withKnownValues(call))
    .replace(/(?<!\/)\/+$/, "")
    .split("/")
    .map((segment) => encodePathKeepingReserved(percentDecoded(segment).toLowerCase()).replaceAll("/", "%2F"))
    .join("/");
  if (!preferredTo(operation).some((route) => matchPath(route, routed))) return;
  throw new ToolweftError("excluded", "Nothing was sent: these values make the path of an operation that is excluded.");
}
