import { createHash } from "node:crypto";
import { stringifyJson } from "@toolweft/manifest";

/** 128 bits, in hex. */
export function digest(...parts: unknown[]): string {
  return createHash("sha256").update(stringifyJson(parts)).digest("hex").slice(0, 32);
}

/** A digest in the form of a UUID, which many APIs ask of a key. */
export function uuidOf(...parts: unknown[]): string {
  return digest(...parts).replace(/^(.{8})(.{4}).(.{3}).(.{3})/, "$1-$2-4$3-8$4-");
}
