// Imported on demand, so that the other commands start without the skill package.
import { isApiCatalogue } from "@toolweft/core";
import type { Catalogue } from "@toolweft/manifest";
import { catalogueSkillFiles, type SkillOptions, skillName } from "@toolweft/skill";
import { UsageError } from "./usage-error.ts";

export { skillName };

export function skillOf(catalogue: Catalogue, options: SkillOptions): Map<string, string> {
  if (isApiCatalogue(catalogue)) return catalogueSkillFiles(catalogue, options);
  throw new UsageError("A manifest lacks the texts that a skill needs. Give the description that it was built from.");
}
