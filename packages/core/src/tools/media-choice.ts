import {
  type FieldEncoding,
  type MediaKind,
  mapValues,
  mediaEssence,
  mediaKind,
  type Serialisation,
} from "@toolweft/manifest";
import { compact } from "../loose.ts";

/** What a body's schema says that its value is. */
export type BodyForm = "structure" | "bytes" | "other";

const PREFERENCE: Record<BodyForm, MediaKind[]> = {
  structure: ["json", "form", "multipart", "xml", "text", "binary"],
  bytes: ["binary", "multipart", "text", "xml", "json", "form"],
  other: ["json", "form", "multipart", "text", "xml", "binary"],
};

/** Lower is better. Plain JSON comes before its relatives, and a declared type before one that stands for a wildcard. */
export function mediaRank(declared: string, sent: string, form: BodyForm): number {
  const order = PREFERENCE[form].indexOf(mediaKind(sent)) * 3;
  return order + (declared !== sent ? 2 : mediaEssence(sent) === "application/json" ? 0 : 1);
}

/** One media type that can be sent, for a declaration that may be a wildcard or a list. */
export function concreteMediaType(declared: string, form: BodyForm): string {
  const first = declared.replace(/^([^;,]*),.*/s, "$1").trim();
  const essence = mediaEssence(first);
  if (/^[^/*\s]+\/[^/*\s]+$/.test(essence)) return first;
  if (essence.startsWith("text/")) return "text/plain";
  if (essence.startsWith("multipart/")) return "multipart/form-data";
  if (essence.endsWith("xml")) return "application/xml";
  const isBytes = form === "bytes" || /^(image|audio|video|font)\//.test(essence);
  return isBytes && !essence.endsWith("json") ? "application/octet-stream" : "application/json";
}

/** A field's media type is kept only where it names one: for a list or a wildcard, the caller says which it is. */
export function fieldEncodings(encoding: Record<string, Serialisation>): Record<string, FieldEncoding> {
  return mapValues(encoding, ({ mediaType, ...rest }) => {
    const offered = mediaType?.split(",").map((type) => type.trim()) ?? [];
    const json = offered.find((type) => mediaKind(type) === "json" && !type.includes("*"));
    return compact({ ...rest, mediaType: /[*,]/.test(mediaType ?? "") ? json : mediaType });
  });
}
