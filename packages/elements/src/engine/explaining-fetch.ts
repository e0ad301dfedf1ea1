import { isLoopback } from "@toolweft/manifest";

const PROBE_MS = 3000;

/**
 * A `fetch` that says why it failed, where a browser says only "Failed to fetch".
 * `otherWay` is a clause that tells how to do without a server that blocks the page.
 */
export function explainingFetch(otherWay: string, settings: RequestInit = {}): typeof fetch {
  return async (input, init = {}) => {
    // Made first, so that a request which is wrong in itself keeps its own error.
    const request = new Request(input, { ...init, ...settings });
    try {
      return await fetch(request);
    } catch (error) {
      if (init.signal?.aborted) throw error;
      throw new Error(await causeOf(request, otherWay));
    }
  };
}

async function causeOf({ url, method, headers }: Request, otherWay: string): Promise<string> {
  const { origin, protocol, hostname } = new URL(url);
  if (origin === location.origin) return "the server did not answer. Check that it is running";
  if (location.protocol === "https:" && protocol === "http:" && !isLoopback(hostname)) {
    return `the browser blocks plain HTTP from an HTTPS page. Use an https:// address, or ${otherWay}`;
  }
  if (!(await isReachable(origin))) {
    return "the server cannot be reached. Check its address and your network. If both are right, a cross-origin (CORS) or content security policy blocks it";
  }
  const names = [...headers.keys()].filter((name) => name !== "accept");
  const needs = `${method}${names.length > 0 ? ` with the headers ${names.join(", ")}` : ""}`;
  return `the browser blocked this cross-origin request (CORS). The server must answer with Access-Control-Allow-Origin: ${location.origin}, and allow ${needs}. If you cannot change it, ${otherWay}`;
}

/** The page may not read the answer to this bare request, but learns that one came. */
function isReachable(origin: string): Promise<boolean> {
  const signal = AbortSignal.timeout(PROBE_MS);
  return fetch(origin, { method: "HEAD", mode: "no-cors", credentials: "omit", cache: "no-store", signal }).then(
    () => true,
    () => false,
  );
}
