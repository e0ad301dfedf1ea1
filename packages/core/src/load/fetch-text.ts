import { bytesUpTo, isUrl, messageOf, percentDecoded, responseText, ToolweftError } from "@toolweft/manifest";
import { LIMITS } from "../limits.ts";
import { withoutSecrets } from "./locations.ts";
import type { SourceText } from "./read-text.ts";
import { notOnTheWeb, otherOrigin, tooLarge } from "./refusals.ts";

const ACCEPT = "application/json, application/yaml;q=0.9, */*;q=0.5";

export async function fetchText(location: string, send: typeof fetch, onlyOrigin?: string): Promise<SourceText> {
  const file = withoutSecrets(location);
  try {
    const { response, url } = await followRedirects(location, send, onlyOrigin);
    if (response.ok) return { text: await boundedText(response, file), location: url };
    await response.body?.cancel();
    throw new Error(`the server answered ${response.status} ${response.statusText}`.trim());
  } catch (error) {
    if (error instanceof ToolweftError) throw error;
    throw new ToolweftError("unreachable-url", `It cannot be fetched: ${reasonOf(error)}.`, { file, cause: error });
  }
}

function reasonOf(error: unknown): string {
  if (!(error instanceof Error)) return messageOf(error);
  if (error.name === "TimeoutError") return `it took longer than the limit of ${LIMITS.fetchMs / 1000} s`;
  // `fetch` says only "fetch failed", and keeps the reason in `cause`.
  return (error.cause ? messageOf(error.cause) : "") || error.message;
}

async function followRedirects(
  location: string,
  send: typeof fetch,
  onlyOrigin: string | undefined,
): Promise<{ response: Response; url: string }> {
  const file = withoutSecrets(location);
  const signal = AbortSignal.timeout(LIMITS.fetchMs);
  let url = new URL(location);
  for (let hop = 0; hop <= LIMITS.redirects; hop++) {
    const { href, headers } = withBasicHeader(url);
    const response = await send(href, { headers, signal, redirect: "manual" });
    if (response.type === "opaqueredirect") {
      // A browser hides where a redirect leads, so it can only be followed blindly.
      if (onlyOrigin) throw otherOrigin("the hidden target of a redirect", file);
      const followed = await send(href, { headers, signal });
      return { response: followed, url: followed.url };
    }
    const next = response.status >= 300 && response.status < 400 && response.headers.get("location");
    if (!next) return { response, url: url.href };
    await response.body?.cancel();
    url = new URL(next, url);
    if (!isUrl(url.href)) throw notOnTheWeb(url.href, file);
    if (onlyOrigin && url.origin !== onlyOrigin) throw otherOrigin(url.href, file);
  }
  throw new Error(`it redirects more than the limit of ${LIMITS.redirects} times`);
}

/** `fetch` refuses a URL that holds a user and password. */
function withBasicHeader(url: URL): { href: string; headers: Record<string, string> } {
  const headers: Record<string, string> = { accept: ACCEPT };
  if (url.username || url.password) {
    const login = new TextEncoder().encode(percentDecoded(`${url.username}:${url.password}`));
    headers.authorization = `Basic ${login.toBase64()}`;
  }
  return { href: url.origin + url.pathname + url.search, headers };
}

async function boundedText({ body, status, headers }: Response, file: string): Promise<string> {
  if (!body) return "";
  const bytes = await bytesUpTo(LIMITS.bytes, body);
  if (bytes) return responseText({ status, headers: Object.fromEntries(headers), body: bytes });
  await body.cancel();
  throw tooLarge(file);
}
