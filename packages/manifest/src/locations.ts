// One letter is a Windows drive.
const HAS_SCHEME = /^[a-z][a-z\d+.-]+:/i;

/** Where a reference leads from the file or URL that holds it, without its fragment. */
export function resolveLocation(reference: string, base: string): string {
  const address = reference.replace(/#.*/s, "");
  if (HAS_SCHEME.test(address) || (HAS_SCHEME.test(base) && base.includes(":/"))) {
    const from = URL.canParse(base) ? base : undefined;
    return URL.canParse(address, from) ? new URL(address, from).href : address;
  }
  const path = percentDecoded(address);
  return normalPath(/^([a-z]:)?[/\\]/i.test(path) ? path : base.replace(/(?<=^|[/\\])[^/\\]*$/, "") + path);
}

/** One spelling for each path, so that no file is read twice. */
export function normalPath(path: string): string {
  const segments: string[] = [];
  for (const segment of path.split(/[/\\]/)) {
    const last = segments.at(-1);
    if (segment === ".." && last && last !== "..") segments.pop();
    else if (segment !== ".") segments.push(segment);
  }
  return segments.join("/");
}

/** Documents write `%` both as an escape and as itself. */
export function percentDecoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

export const isLoopback = (host: string): boolean => /^(localhost|127(\.\d+){3}|\[?::1\]?)$/i.test(host);

export const isUrl = (location: string): boolean => /^https?:\/\//i.test(location);
