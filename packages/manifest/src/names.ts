import { distance } from "fastest-levenshtein";

/** `getHTTPStatus`, `get-http-status` and `Get HTTP status` all give `get_http_status`. Only ASCII survives. */
export function snakeCase(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replace(/([a-z\d])([A-Z])/g, "$1_$2")
    .replace(/([A-Z])([A-Z](?!s(?![a-z]))[a-z])/g, "$1_$2")
    .replace(/[^A-Za-z\d]+/g, "_")
    .replace(/^_|_$/g, "")
    .toLowerCase();
}

const skeleton = (name: string): string =>
  name
    .slice(0, 200)
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");

/** The names that `given` could be a slip for, nearest first. */
export function nearestNames(given: string, names: Iterable<string>, limit = 3): string[] {
  const wanted = skeleton(given);
  const near: { name: string; gap: number }[] = [];
  for (const name of names) {
    const candidate = skeleton(name);
    const gap = distance(wanted, candidate);
    const overlaps =
      Math.min(wanted.length, candidate.length) > 1 && (candidate.includes(wanted) || wanted.includes(candidate));
    const isSlip =
      gap <= Math.max(2, wanted.length / 3) && gap < Math.max(2, Math.min(wanted.length, candidate.length));
    if (overlaps || isSlip) near.push({ name, gap });
  }
  return near
    .sort((a, b) => a.gap - b.gap)
    .slice(0, limit)
    .map(({ name }) => name);
}

/** A sentence that offers the nearest names, or nothing when none is near. */
export function didYouMean(given: string, names: Iterable<string>): string | undefined {
  const near = nearestNames(given, names);
  return near.length > 0 ? `Did you mean ${near.map((name) => `"${name}"`).join(" or ")}?` : undefined;
}
