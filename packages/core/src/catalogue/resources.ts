import { type CatalogueEntry, compact, mediaKind, type Operation, type Resource } from "@toolweft/manifest";
import type { Names } from "../text/names.ts";

const REFERENCE_SEGMENT = /\/(reference|currencies|countries|tiers|categories|status|schema)(?=[/?#]|$)/i;

/** Whether an entry reads data that seldom changes. It is a resource if it also needs no argument. */
export function readsReferenceData({ operation, annotations }: CatalogueEntry): boolean {
  return operation.method === "GET" && annotations.readOnlyHint && REFERENCE_SEGMENT.test(operation.path);
}

/** `taken` holds the names in earlier URIs. */
export function resourceFor(entry: CatalogueEntry, operation: Operation, prefix: string, taken: Names): Resource {
  const { name, title, description } = entry;
  const subject = name.startsWith(`${prefix}get_`) ? prefix + name.slice(`${prefix}get_`.length) : name;
  const success = Object.entries(operation.responses).find(([status]) => status.startsWith("2"));
  const offered = success?.[1].mediaTypes?.filter((mediaType) => !mediaType.includes("*")) ?? [];
  const mimeType = offered.find((mediaType) => mediaKind(mediaType) === "json") ?? offered[0];
  return compact({ uri: `reference://${taken.take(subject)}`, name, title, description, mimeType, operation });
}
