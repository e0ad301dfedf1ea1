import { isUrl, ToolweftError } from "@toolweft/manifest";

/** Throws unless a document that was fetched from `origin` may bring in `location`. */
export function refuseUntrusted(location: string, origin: string, allowRemote: boolean): void {
  if (!isUrl(location) || !URL.canParse(location)) {
    throw new ToolweftError("local-reference", "A fetched document never reads local files.");
  }
  if (allowRemote || new URL(location).origin === new URL(origin).origin) return;
  const fix = "Pass --allow-remote (allowRemote) if you trust it.";
  throw new ToolweftError("remote-reference", `It is on another origin, ${new URL(location).origin}.`, { fix });
}
