import { compact, type ExcludedRoute, memo } from "@toolweft/manifest";
import type { ApiOperation } from "../api/model.ts";
import { unlessBroken } from "../problems.ts";

const VALUE = "{}";

/** Finds the excluded operations whose path another operation's values could spell. The runtime judges each call. */
export function excludedRoutesAmong(excluded: ApiOperation[]): (operation: ApiOperation) => ExcludedRoute[] {
  const segmentsOf = memo(({ path }: ApiOperation) =>
    routeIn(path)
      .toLowerCase()
      .replace(/\{[^{}]*\}/g, VALUE)
      .split("/"),
  );
  const spansOf = memo((operation: ApiOperation) =>
    (unlessBroken(() => operation.parameters()) ?? [])
      .filter((parameter) => parameter.in === "path" && (parameter.multiSegment || parameter.allowReserved))
      .map(({ name }) => name),
  );

  function mayMeet(own: ApiOperation, other: ApiOperation): boolean {
    const [ours, theirs] = [segmentsOf(own), segmentsOf(other)];
    for (let at = 0, isPastValue = false; at < Math.max(ours.length, theirs.length); at++) {
      const [one, another] = [ours[at], theirs[at]];
      const hasValue = Boolean(one?.includes(VALUE) || another?.includes(VALUE));
      // After a value of several segments, the rest need not line up.
      if (one === undefined || another === undefined || (one !== another && !hasValue)) {
        return isPastValue && spansOf(own).length + spansOf(other).length > 0;
      }
      isPastValue ||= hasValue;
    }
    // Operations of one route differ in something else, such as a query.
    return ours.join("/") !== theirs.join("/");
  }

  return (operation) => {
    const { method, baseUrl, path } = operation;
    if (!path.includes("{")) return [];
    return excluded
      .filter((other) => other.method === method && other.baseUrl === baseUrl && mayMeet(operation, other))
      .map((other) =>
        compact({ path: routeIn(other.path), spans: spansOf(other).length > 0 ? spansOf(other) : undefined }),
      );
  };
}

const routeIn = (path: string): string => path.replace(/\/?([?#].*)?$/s, "");
