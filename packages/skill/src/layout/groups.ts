import type { Api } from "@toolweft/core";
import { sentences } from "../markdown/prose.ts";
import { clipped, plain } from "../markdown/syntax.ts";
import type { SkillOperation, Subject } from "../subject.ts";

const SAYS_NOTHING = /^(api|rest|v\d[\w.-]*|[\d._-]+|v\{.*|\{.*|)$/i;

export interface Group {
  /** As the description writes it. */
  name: string;
  /** As Markdown. */
  title: string;
  /** As the description writes it. */
  about: string;
  operations: SkillOperation[];
}

/** In the order of the description's tags, then in that of its operations. */
export function groupsOf({ operations, catalogue, options: { groupBy = "tag" } }: Subject): Group[] {
  const byPath = pathGroups(operations);
  const hasSeveral = Object.keys(catalogue.sources).length > 1;
  const tagsOf = (api: Api, source: string) =>
    api.tags.map((tag) => [hasSeveral ? `${source} ${tag.name}` : tag.name, tag] as const);
  const tags = new Map(Object.entries(catalogue.apis).flatMap(([source, api]) => tagsOf(api, source)));

  const members = new Map<string, SkillOperation[]>(
    groupBy === "tag" ? [...tags.keys()].map((name) => [name, []]) : [],
  );
  // An operation without a tag joins the tag that its path spells in another case.
  const firstTags = groupBy === "path" ? [] : operations.flatMap(({ declared }) => declared.tags.slice(0, 1));
  const spellings = new Map(firstTags.map((tag) => [tag.toLowerCase(), tag]));
  const asTag = (segment: string): string => spellings.get(segment.toLowerCase()) ?? segment;
  for (const listed of operations) {
    const { declared, entry, operation } = listed;
    const { source } = operation;
    const chosen = typeof groupBy === "function" ? groupBy(declared, { name: entry.name, source }) : undefined;
    const natural = (groupBy !== "path" && declared.tags[0]?.trim() && declared.tags[0]) || asTag(byPath(listed));
    const name = String(chosen ?? "") || (hasSeveral ? `${source} ${natural}` : natural);
    if (!members.get(name)?.push(listed)) members.set(name, [listed]);
  }

  return [...members].flatMap(([name, operations]) => {
    const { summary = "", description = "" } = tags.get(name) ?? {};
    const title = (!hasSeveral && sentences(summary, 80)) || plain(clipped(name, 80)) || "Other";
    return operations.length > 0 ? [{ name, title, about: description, operations }] : [];
  });
}

export const largestFirst = <T extends Group>(groups: T[]): T[] =>
  groups.toSorted((a, b) => b.operations.length - a.operations.length);

/** By the first segment that says something, and that tells the operations apart. */
function pathGroups(operations: SkillOperation[]): (listed: SkillOperation) => string {
  const segmentsOf = ({ declared }: SkillOperation): string[] =>
    declared.path
      .replace(/[?#].*/s, "")
      .split("/")
      .filter((segment) => !SAYS_NOTHING.test(segment))
      .map((segment) => segment.replace(/(?<=.)[.:({].*/s, ""));
  let shared: number | undefined;
  function countShared(): number {
    const [first = [], ...others] = operations.map(segmentsOf);
    const differs = (segment: string, index: number): boolean =>
      index === first.length - 1 || others.some((other) => other[index] !== segment || other.length === index + 1);
    return Math.max(0, first.findIndex(differs));
  }
  return (listed) => {
    shared ??= countShared();
    return segmentsOf(listed)[shared] ?? "other";
  };
}
