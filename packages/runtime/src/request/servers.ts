import { didYouMean, type Operation, own, type Source, ToolweftError } from "@toolweft/manifest";
import { memoize } from "../memoize.ts";

export interface Server {
  /** Without a trailing slash or a query. */
  baseUrl: string;
  origin: string;
  query: readonly string[];
}

/** One URL for every source, or URLs by source name. */
export type BaseUrls = string | Record<string, string | undefined>;

const PLACEHOLDER_HOST =
  /[{}<>]|(^|[/.])(your[-_][\w-]+|your(domain|company|host|site|server|instance|org|tenant)\w*)[.:/]/i;

export function httpUrl(text: string, base?: string): URL | undefined {
  const url = URL.parse(text, base);
  return url?.protocol === "http:" || url?.protocol === "https:" ? url : undefined;
}

/** A URL that the user configured. It is never repeated in an error, as it may hold a secret. */
export function givenUrl(text: string, label: string): URL {
  const url = httpUrl(text.trim());
  if (!url)
    throw new ToolweftError("invalid-url", `${label} must be a whole URL that starts with http:// or https://.`);
  if (url.username || url.password) {
    throw new ToolweftError("invalid-url", `${label} holds a user name or password.`, {
      fix: "Give them as credentials.",
    });
  }
  return url;
}

function toServer({ origin, pathname, search }: URL): Server {
  return {
    baseUrl: origin + pathname.replace(/(?<!\/)\/+$/, ""),
    origin,
    query: search ? search.slice(1).split("&") : [],
  };
}

/** The servers that the user gave, by source. */
export function serverOverrides(sources: Record<string, Source>, baseUrls: BaseUrls = {}): Map<string, Server> {
  const names = Object.keys(sources);
  if (typeof baseUrls === "string") refuseSharedOverride(sources);
  const given =
    typeof baseUrls === "string" ? names.map((name) => [name, baseUrls] as const) : Object.entries(baseUrls);

  const overrides = new Map<string, Server>();
  for (const [name, url] of given) {
    if (!url) continue;
    if (!names.includes(name)) {
      const fix = didYouMean(name, names) ?? `The sources are: ${names.join(", ")}.`;
      throw new ToolweftError("unknown-source", `A base URL is given for "${name}", which is no source.`, { fix });
    }
    overrides.set(name, toServer(givenUrl(url, "The base URL")));
  }
  return overrides;
}

/** One server would get the requests and credentials that are meant for several. */
export function refuseSharedOverride(sources: Record<string, Source>): void {
  const origins = new Set(
    Object.values(sources).flatMap(({ baseUrl = "", fetchedFrom }) => httpUrl(baseUrl, fetchedFrom)?.origin ?? []),
  );
  if (origins.size < 2) return;
  throw new ToolweftError(
    "ambiguous-base-url",
    `One base URL (--base-url or API_BASE_URL) cannot stand for sources on different origins: ${[...origins].join(", ")}.`,
    { fix: `Give one for each source, as --base-url ${Object.keys(sources)[0]}=URL or <SOURCE>_BASE_URL.` },
  );
}

export function serverResolver(
  sources: Record<string, Source>,
  overrides: Map<string, Server>,
): (operation: Operation) => Server {
  return memoize((operation: Operation) => {
    const override = overrides.get(operation.source);
    if (override) return override;

    const { baseUrl, fetchedFrom } = own(sources, operation.source) ?? {};
    const stated = operation.baseUrl ?? baseUrl;
    const isPlaceholder = PLACEHOLDER_HOST.test(`${stated?.replace(/(?<=[^/])\/(?!\/)[^{]*$/, "")}/`);
    const url = isPlaceholder ? undefined : httpUrl(stated ?? "/", fetchedFrom);
    if (url) return toServer(url);

    const flag = Object.keys(sources).length > 1 ? `--base-url ${operation.source}=URL` : "--base-url URL";
    const cause = stated
      ? `The description's server, ${stated}, is no usable address.`
      : "The description names no server.";
    const variables = stated?.includes("{") ? ", or fill it in with --server-var NAME=VALUE" : "";
    throw new ToolweftError("no-server", cause, { fix: `Give the API's address with ${flag}${variables}.` });
  });
}
