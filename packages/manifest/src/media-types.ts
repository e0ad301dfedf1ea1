export type MediaKind = "json" | "form" | "multipart" | "xml" | "text" | "binary";

/** `Text/Plain; charset=utf-8` gives `text/plain`. */
export function mediaEssence(mediaType: string): string {
  const end = mediaType.indexOf(";");
  return (end < 0 ? mediaType : mediaType.slice(0, end)).trim().toLowerCase();
}

const JSON_TYPE = /[/+]json$|^application\/(x-amz-json-[\d.]+|x-json|json-patch|json\+.+)$/;
const TEXT_TYPE =
  /^text\/|[/+-](yaml|yml|ndjson|jsonl|jsonlines|json-seq|javascript|graphql|sql|csv|toml|jwt|sdp|text|pem-file)$/;

export function mediaKind(mediaType: string): MediaKind {
  const essence = mediaEssence(mediaType);
  if (JSON_TYPE.test(essence)) return "json";
  if (essence === "application/x-www-form-urlencoded") return "form";
  if (essence.startsWith("multipart/")) return "multipart";
  if (/[/+]xml$/.test(essence)) return "xml";
  return TEXT_TYPE.test(essence) ? "text" : "binary";
}
