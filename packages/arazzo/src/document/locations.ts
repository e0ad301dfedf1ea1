import { ToolweftError } from "@toolweft/manifest";
import { percentDecoded } from "../values/paths.ts";

const HAS_SCHEME = /^[a-z][a-z\d+.-]+:/i;
const ABSOLUTE_PATH = /^(?:[a-z]:)?[/\\]/i;

/** Where a reference leads from a URL or a file's path. */
export function resolveLocation(reference: string, base: string): string {
  const address = reference.replace(/#.*/s, "");
  if (HAS_SCHEME.test(address) || HAS_SCHEME.test(base)) {
    const from = HAS_SCHEME.test(address) ? undefined : base;
    return URL.canParse(address, from) ? new URL(address, from).href : address;
  }
  const path = (ABSOLUTE_PATH.test(address) ? "" : base.replace(/[^/\\]*$/, "")) + percentDecoded(address);
  const segments: string[] = [];
  for (const segment of path.split(/[/\\]/)) {
    if (segment === ".." && segments.at(-1) && segments.at(-1) !== "..") segments.pop();
    else if (segment !== ".") segments.push(segment);
  }
  return segments.join("/");
}

/** Throws unless a document that was fetched from `origin` may bring in `location`. */
export function refuseUntrusted(location: string, origin: string, allowRemote: boolean): void {
  if (!/^https?:\/\//i.test(location) || !URL.canParse(location)) {
    throw new ToolweftError("local-reference", "A fetched document never reads local files.");
  }
  if (allowRemote || new URL(location).origin === new URL(origin).origin) return;
  const fix = "Pass --allow-remote (allowRemote) if you trust it.";
  throw new ToolweftError("remote-reference", `It is on another origin, ${new URL(location).origin}.`, { fix });
}
