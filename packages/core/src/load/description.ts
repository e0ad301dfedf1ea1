import { isManifest, isObject, type Problem } from "@toolweft/manifest";

/** A parsed document with the files that it refers to, so that all later work is synchronous. */
export interface Description {
  document: unknown;
  /** The path as it was given, or the URL without user, password or query. */
  location: string;
  /** Set when it came from a URL, and so is not the user's own configuration. */
  fetchedFrom?: string;
  /** What reading worked around. */
  problems?: Problem[];
  /** The files as they were read, its own first. Their URLs are whole, so they may hold secrets. */
  texts?(): { location: string; text: string }[];
  /** Fills in `file` and `line` from `pointer`. Problems in other descriptions pass unchanged. */
  locate(problems: Problem[]): Promise<Problem[]>;
}

export interface LoadOptions {
  fetch?: typeof fetch;
  readFile?: (path: string) => Promise<Uint8Array | string>;
  /** Lets a fetched file refer to other origins. */
  allowRemote?: boolean;
}

export type DocumentKind = "openapi" | "arazzo" | "manifest";

/** The document's key for the files that it refers to, each stored at `/INDEX/NAME`. */
export const FILES_KEY = "x-toolweft-files";

/** Stands beside a `$ref` whose file could not be read, and says why. */
export const UNREAD_KEY = "x-toolweft-unread";

export function documentKind(document: unknown): DocumentKind | undefined {
  if (!isObject(document)) return undefined;
  if (isVersion(document.openapi) || isVersion(document.swagger)) return "openapi";
  if (isVersion(document.arazzo)) return "arazzo";
  return isManifest(document) ? "manifest" : undefined;
}

function isVersion(value: unknown): boolean {
  return typeof value === "string" || typeof value === "number";
}

export function isDescription(value: unknown): value is Description {
  return isObject(value) && typeof value.locate === "function";
}
