import { type ApiCatalogue, type BuildOptions, openDescriptions } from "@toolweft/core";
import { writeReferences } from "./layout/references.ts";
import { checkOptions, type SkillOptions } from "./options.ts";
import { writeOverview } from "./overview/overview.ts";
import { subjectOf } from "./subject.ts";

/** An Agent Skill for a parsed document or a `Description`, as texts by path. The same input gives the same files. */
export function skillFiles(
  description: unknown,
  options: SkillOptions & Omit<BuildOptions, keyof SkillOptions> = {},
): Map<string, string> {
  // For a manifest, these names mean a tool's texts.
  const building = { ...options, title: undefined, description: undefined, extras: undefined };
  return catalogueSkillFiles(openDescriptions(description, building), options);
}

/** The same for what `openCatalogue` gives, with its curation and its tools' names. */
export function catalogueSkillFiles(catalogue: ApiCatalogue, options: SkillOptions = {}): Map<string, string> {
  checkOptions(options);
  const subject = subjectOf(catalogue, options);
  const { files, contents } = writeReferences(subject);
  return new Map([["SKILL.md", writeOverview(subject, contents)], ...files]);
}
