import { readApi } from "@toolweft/core";
import { isObject, mapValues, type PlainObject } from "@toolweft/manifest";
import type { Program } from "@typespec/compiler";
import type { ServiceDocument } from "./documents.ts";
import { choices, report } from "./report.ts";

/** A tag may be another service's, or come with a later version, so it need only match in one document. */
export function checkTags(program: Program, documents: ServiceDocument[], wanted?: string[]): void {
  const target = documents[0]?.namespace;
  if (!target || !wanted) return;
  const known = [
    ...new Set(documents.flatMap(({ document }) => readApi(document).operations.flatMap(({ tags }) => tags))),
  ];
  for (const tag of wanted.filter((one) => !known.includes(one))) {
    report(program, "unmatched-tag", `No operation has the tag "${tag}". ${choices(tag, known)}`, target);
  }
}

/** Marks the other operations as no tools. In the document, the choice holds whatever it is served together with. */
export function withOnlyTagged(document: unknown, wanted?: string[]): unknown {
  if (!wanted || !isObject(document) || !isObject(document.paths)) return document;
  const hasTag = ({ tags }: PlainObject): boolean => Array.isArray(tags) && tags.some((tag) => wanted.includes(tag));
  const marked = (member: unknown): unknown =>
    isObject(member) && "responses" in member && !hasTag(member) ? { ...member, "x-mcp": false } : member;
  return { ...document, paths: mapValues(document.paths, (item) => mapValues(item as PlainObject, marked)) };
}
