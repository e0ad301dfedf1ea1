import {
  compact,
  type FieldEncoding,
  mapValues,
  mediaEssence,
  mediaKind,
  type Serialisation,
} from "@toolweft/manifest";

export function isConcrete(mediaType: string): boolean {
  return /^[\w.+-]+\/[\w.+-]+$/.test(mediaEssence(mediaType));
}

/** One media type that can be sent, for a declaration that may be a wildcard or a list. */
export function concreteMediaType(declared: string, holdsBytes: boolean): string {
  const first = declared
    .replace(/^([^;,]*),.*/s, "$1")
    .trim()
    .replace(/^application(?=json\b)/, "application/");
  const essence = mediaEssence(first);
  // There is no such type as `application/form-data`.
  if (/^(application\/)?form-data$/.test(essence)) return "multipart/form-data";
  if (isConcrete(first)) return first;
  if (essence.startsWith("text/")) return "text/plain";
  if (essence.startsWith("multipart/")) return "multipart/form-data";
  if (essence.endsWith("xml")) return "application/xml";
  const isBytes = holdsBytes || /^(image|audio|video|font)\//.test(essence);
  return isBytes && !essence.endsWith("json") ? "application/octet-stream" : "application/json";
}

/** Of a field's list of media types only JSON is kept. For the others, the caller says which a file is. */
export function fieldEncodings(encoding: Record<string, Serialisation>): Record<string, FieldEncoding> {
  return mapValues(encoding, ({ mediaType, ...rest }) => {
    const offered = mediaType?.split(",").map((type) => type.trim()) ?? [];
    const sent = offered.find((type) => isConcrete(type) && (offered.length === 1 || mediaKind(type) === "json"));
    return compact({ ...rest, mediaType: sent });
  });
}
