import type { HttpResponse } from "@toolweft/manifest";
import type { Secrets } from "../credentials/secrets.ts";

/** Where a created thing, a long operation or the next page is. */
const LEADS_ON =
  /location$|^azure-asyncoperation$|next-?(page|cursor|token|link)|continuation|^(x-)?(total|has-?more)|^content-range$/;
const USEFUL = /^(link|etag|last-modified|retry-after|content-disposition|allow)$|rate-?limit|request-id$/;
const NEVER = /cookie|auth(orization|entication-info)|(access|auth|csrf|xsrf|session|refresh)-token|api-?key/;

export function usefulHeaders({ headers }: HttpResponse, wantsAll: boolean, secrets: Secrets): Record<string, string> {
  const useful: Record<string, string> = {};
  for (const name of Object.keys(headers)) {
    if (wantsAll ? NEVER.test(name) : !(USEFUL.test(name) || LEADS_ON.test(name))) continue;
    useful[name] = secrets.maskMessage(headers[name] as string);
  }
  return useful;
}

/** The useful headers that a model needs in order to go on, as lines: it does not see `_meta`. */
export function headerLines(useful: Record<string, string>, failed: boolean, showsEtag: () => boolean): string[] {
  const isNeeded = (name: string, value: string): boolean => {
    if (name === "link") return /rel="?next/.test(value);
    if (name === "etag") return showsEtag();
    if (name === "retry-after" || (LEADS_ON.test(name) && name !== "content-location")) return value !== "";
    return failed && (name === "allow" || (/rate-?limit.{0,40}reset/.test(name) && isExhausted(useful)));
  };
  return Object.entries(useful)
    .filter(([name, value]) => isNeeded(name, value))
    .map(([name, value]) => `${name}: ${value}`);
}

const isExhausted = (useful: Record<string, string>): boolean =>
  Object.entries(useful).some(([name, value]) => name.includes("remaining") && value === "0");
