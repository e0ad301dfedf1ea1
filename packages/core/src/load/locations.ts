import { percentDecoded } from "../pointers.ts";

export function isUrl(location: string): boolean {
  return /^https?:\/\//i.test(location);
}

/** A location that is fit for messages and manifests: a URL loses its user, password and query. */
export function withoutSecrets(location: string): string {
  return isUrl(location) ? location.replace(/\/\/[^/?#]*@/, "//").replace(/[?#].*/s, "") : location;
}

/** Where a reference leads from the file or URL that holds it. */
export function resolveLocation(reference: string, base: string): string {
  if (/^[a-z][a-z\d+.-]+:/i.test(reference) || /^(https?|file):/i.test(base)) {
    const from = URL.canParse(base) ? base : undefined;
    return URL.canParse(reference, from) ? new URL(reference, from).href : reference;
  }
  const path = percentDecoded(reference);
  return normalPath(/^([a-z]:)?[/\\]/i.test(path) ? path : base.replace(/[^/\\]*$/, "") + path);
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

/** `models/pet.yaml` gives `pet`. */
export function baseName(location: string): string {
  return (withoutSecrets(location).split(/[/\\]/).at(-1) ?? "").replace(/\.\w+$/, "");
}
