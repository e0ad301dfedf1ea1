import { createHash } from "node:crypto";
import { isObject } from "@toolweft/manifest";

export type Content = string | Uint8Array;

/** The digest of each file that an earlier run wrote, by its path. */
export type Ledger = Map<string, string>;

/** Whether a path with forward slashes stays inside its folder on every system. */
export function staysInside(path: string): boolean {
  return path.split("/").every((segment) => !/^[. ]*$|[\\:\0]/.test(segment));
}

/** Line endings don't count, because git changes them in a checkout on Windows. */
export function digestOf(content: Content): string {
  const text = Buffer.from(content).toString("latin1").replaceAll("\r\n", "\n");
  return createHash("sha256").update(text, "latin1").digest("hex").slice(0, 32);
}

export function writeLedger(ledger: Ledger): string {
  const about = "What toolweft wrote here, so that a rerun replaces these files and no others.";
  return `${JSON.stringify({ about, files: Object.fromEntries(ledger) }, null, 2)}\n`;
}

/** Undefined for a text that is no ledger. Anyone may have edited it, so a path that leaves the folder is dropped. */
export function parseLedger(text: string): Ledger | undefined {
  try {
    const { files } = JSON.parse(text);
    if (!isObject(files)) return undefined;
    return new Map(Object.entries(files).flatMap(([path, digest]) => (staysInside(path) ? [[path, `${digest}`]] : [])));
  } catch {
    return undefined;
  }
}
