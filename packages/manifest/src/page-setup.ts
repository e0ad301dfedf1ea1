import type { PlainObject } from "./objects.ts";
import type { Problem } from "./problems.ts";

/** What a server tells the page of `@toolweft/elements`, in `setup.json` beside it. */
export interface PageSetup {
  /** URLs, or documents in hand. */
  documents: (string | PageDocument)[];
  /** The builder's options, without overlays. */
  options?: PlainObject;
  /** Parsed overlays in order, each with the name of its source. */
  overlays?: { source: string; document: unknown; file?: string; lines?: number[] }[];
  /** By source. */
  baseUrls?: Record<string, string | undefined>;
  /** Why there are no documents. */
  problem?: Problem;
  /** Set by the demo. Its credentials guard nothing, and are filled in. */
  sample?: { credentials: Record<string, string | { clientId: string; clientSecret: string }> };
}

export interface PageDocument {
  path: string;
  content: string;
  role?: DocumentRole;
}

/** What a document is for, where that is not left to be told from its content. */
export type DocumentRole =
  | { kind: "description"; source: string }
  /** `overrides` has the path of the document that replaces a source, by the source's name. */
  | { kind: "arazzo"; overrides: Record<string, string> }
  /** A part is read only when another document refers to it. */
  | { kind: "manifest" | "part" };
